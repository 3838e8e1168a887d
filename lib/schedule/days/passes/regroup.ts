import { type DayPlan, hasRoomFor, hasTimeFor, isTradable, without, withVisits } from "../day-plan";
import type { CandidateSlot } from "../hours";
import { type DayCost, rainOn } from "../day-cost";
import { entriesFor } from "../placing";
import type { Pass } from "./pass";

const MAX_ROUNDS = 6;
/** Days farther apart do not trade, so that a long stay costs no more than in proportion. */
const TRADING_DAYS = 8;

/** Moves and swaps visits between days while that saves travel, evens the days out or gets out of the rain. */
export const regroup: Pass = (given, { cost }) => {
  const days = [...given];
  let changed = new Set(days.keys());
  for (let round = 0; round < MAX_ROUNDS && changed.size > 0; round++) {
    const before = changed;
    changed = new Set();
    for (const first of days.keys()) {
      for (let second = first + 1; second <= first + TRADING_DAYS; second++) {
        const [one, other] = [days[first], days[second]];
        if (!one?.quota || !other?.quota || !(before.has(first) || before.has(second))) continue;
        const areFresh = one.isFresh && other.isFresh;
        if (!areFresh && !one.isNewlyWet && !other.isNewlyWet) continue;
        for (const day of trade(one, other, cost, !areFresh)) {
          days[day.index] = day;
          changed.add(day.index);
        }
      }
    }
  }
  return days;
};

/** Each visit that `from` could give to `to`, with the visits that it would keep. The first offer is to give none. */
function offersOf(from: DayPlan, to: DayPlan) {
  const offers: { rest: CandidateSlot[]; entry: CandidateSlot | undefined }[] = [
    { rest: from.visits, entry: undefined },
  ];
  for (const visit of from.visits) {
    const entry = isTradable(visit) ? entriesFor(visit.candidate, to)[0] : undefined;
    if (entry) offers.push({ rest: without(from, visit), entry });
  }
  return offers;
}

/** Two days after the best trade that the clock allows, or neither if none gains anything. */
function trade(one: DayPlan, other: DayPlan, cost: DayCost, onlyForRain: boolean): DayPlan[] {
  const now = cost.total(one, one.visits) + cost.total(other, other.visits);
  const rain = rainOn(one, one.visits) + rainOn(other, other.visits);
  const theirs = offersOf(other, one);
  const trades: { first: CandidateSlot[]; second: CandidateSlot[]; gain: number }[] = [];
  for (const given of offersOf(one, other)) {
    for (const taken of theirs) {
      const first = taken.entry ? [...given.rest, taken.entry] : given.rest;
      const second = given.entry ? [...taken.rest, given.entry] : taken.rest;
      if (!hasRoomFor(one, first) || !hasRoomFor(other, second)) continue;
      if ((one.isFull && first.length === 0) || (other.isFull && second.length === 0)) continue;
      if (onlyForRain && rainOn(one, first) + rainOn(other, second) >= rain) continue;
      const gain = now - cost.total(one, first) - cost.total(other, second);
      if (gain > 1) trades.push({ first, second, gain });
    }
  }
  const best = trades
    .sort((a, b) => b.gain - a.gain)
    .find(({ first, second }) => hasTimeFor(one, first) && hasTimeFor(other, second));
  return best ? [withVisits(one, best.first), withVisits(other, best.second)] : [];
}

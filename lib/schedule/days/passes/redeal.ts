import { WEIGHTS } from "@/lib/trip/day/weights";
import type { Candidate } from "../candidates";
import type { DayCost } from "../day-cost";
import {
  areNextDoor,
  type DayPlan,
  hasDayTrip,
  hasRoomFor,
  hasTimeFor,
  isSpare,
  withVisits,
} from "../day-plan";
import type { CandidateSlot } from "../hours";
import { entriesFor } from "../placing";
import { type Pass, sightsOf, unplaced, withDay } from "./pass";

/** How many reshuffles to try per day. Fewer where a day has a break at a set place, which is slow to evaluate. */
const DEALS = { plain: 14, withBreak: 2 };
const UNUSED_IN_A_DEAL = 6;
const NEAR_DAYS = 6;

const WORTH = WEIGHTS.visit;

/** A visit's worth in minutes of travel. Headline sights weigh fame more, so travel decides only among the rest. */
const worthOf = ({ value = 0, minutes, draft }: Candidate) =>
  WORTH.any + (draft.headline ? WORTH.headlineFame : WORTH.fame) * value ** 2 + WORTH.perMinute * minutes;

/** Park and Miller's generator. Its seed is fixed, so that a brief always gives the same trip. */
function seededRandom(): () => number {
  let state = 20_270;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/**
 * Orders candidates by value with some noise. Each is followed by a close neighbour, so the two tend to share a day.
 */
function shuffle(candidates: Candidate[], day: DayPlan, random: () => number): Candidate[] {
  const turns = candidates.map((candidate) => ({
    candidate,
    turn: (candidate.value ?? 0) + random() * 0.5,
    isDealt: false,
  }));
  turns.sort((a, b) => b.turn - a.turn);
  const order: Candidate[] = [];
  for (const next of turns) {
    if (next.isDealt) continue;
    next.isDealt = true;
    order.push(next.candidate);
    const neighbour = turns.find(
      ({ candidate, isDealt }) => !isDealt && areNextDoor(day, next.candidate.at, candidate.at),
    );
    if (!neighbour) continue;
    neighbour.isDealt = true;
    order.push(neighbour.candidate);
  }
  return order;
}

type Hand = { day: DayPlan; visits: CandidateSlot[]; merit: number };

const meritOf = (day: DayPlan, visits: CandidateSlot[], cost: DayCost) =>
  visits.reduce((sum, { candidate }) => sum + worthOf(candidate), 0) - cost.total(day, visits);

/** Adds the candidate to the day (`Hand`) whose merit it raises most, if it raises any. */
function give(candidate: Candidate, hands: Hand[], cost: DayCost): void {
  let best: { hand: Hand; entry: CandidateSlot; gain: number } | undefined;
  for (const hand of hands) {
    const entry = hand.visits.length < hand.day.quota ? entriesFor(candidate, hand.day)[0] : undefined;
    if (!entry) continue;
    hand.visits.push(entry);
    const gain = hasRoomFor(hand.day, hand.visits) ? meritOf(hand.day, hand.visits, cost) - hand.merit : 0;
    hand.visits.pop();
    if (gain > (best?.gain ?? 0)) best = { hand, entry, gain };
  }
  if (!best) return;
  best.hand.visits.push(best.entry);
  best.hand.merit += best.gain;
}

/**
 * Repeatedly empties two days and refills them from their sights and the best unused ones, keeping any better result.
 * This groups full days by district, which swapping one sight at a time cannot do.
 */
export const redeal: Pass = (given, supply) => {
  const { cost } = supply;
  const sights = sightsOf(supply);
  const isDealt = (day: DayPlan) => day.isFresh && day.quota > 0 && !hasDayTrip(day);
  const random = seededRandom();
  let all = given;
  let days = all.filter(isDealt);
  let unused = unplaced(sights, all);
  const deals = days.some(({ frame }) => frame.blocks.some(({ at }) => at)) ? DEALS.withBreak : DEALS.plain;

  for (let deal = 0; deal < deals * days.length; deal++) {
    const step = 1 + Math.floor(random() * Math.min(NEAR_DAYS, days.length - 1));
    const one = days[deal % days.length];
    const other = days[(deal + step) % days.length];
    if (!one || !other) break;
    const pack: Candidate[] = [];
    let before = 0;
    const hands = (one === other ? [one] : [one, other]).map((day): Hand => {
      before += meritOf(day, day.visits, cost);
      const visits: CandidateSlot[] = [];
      for (const visit of day.visits) {
        if (isSpare(visit.candidate)) pack.push(visit.candidate);
        else visits.push(visit);
      }
      return { day, visits, merit: meritOf(day, visits, cost) };
    });
    pack.push(...unused.filter(() => random() < 0.6).slice(0, UNUSED_IN_A_DEAL));
    for (const candidate of shuffle(pack, one, random)) give(candidate, hands, cost);

    const gain = hands.reduce((sum, { merit }) => sum + merit, -before);
    const leavesEmpty = hands.some(({ day, visits }) => day.isFull && visits.length === 0);
    if (gain <= 1 || leavesEmpty || !hands.every(({ day, visits }) => hasTimeFor(day, visits))) continue;
    for (const { day, visits } of hands) all = withDay(all, withVisits(day, visits));
    days = all.filter(isDealt);
    unused = unplaced(sights, all);
  }
  return all;
};

import { type HopRide, type HopEnd, spotOf, travelMinutes } from "@/lib/trip/day/hop";
import { timetable } from "@/lib/trip/day/timetable";
import { WEIGHTS } from "@/lib/trip/day/weights";
import { CIRCUIT_FROM_DAY, isSkiCircuit } from "../purpose/purpose-at";
import { type DayPlan, frameAround, loadOf } from "./day-plan";
import { type CandidateSlot, isOutdoors, OUTDOORS_FROM } from "./hours";
import { orderDay } from "./order-day";

const COST = WEIGHTS.day;
/**
 * Travel beyond this in a whole day is penalised. The limit is halved on a part day, and quartered on a layover, a port
 * day or after a late arrival.
 */
const TIRING_MINUTES = 160;
/** The best-known sights may wait this many days at no cost. */
const PATIENT_DAYS = 3;
const GREAT_MUSEUM_MINUTES = 150;
const APART = { usual: 18, far: 35 };
const COMPANY_MINUTES = 75;
const LONG_VISIT_MINUTES = 180;
const LATE = 15 * 60;

type Measure = (day: DayPlan, visits: CandidateSlot[]) => number;
export type DayCost = { travel: Measure; total: Measure };

export const rainOn: Measure = (day, visits) =>
  day.isWet ? visits.filter(({ candidate }) => isOutdoors(candidate)).length : 0;

/** The way from where a day begins to where it ends, with the minutes from each of its spots to the next. */
type Loop = { spots: [HopEnd, ...HopEnd[]]; hops: number[]; end: HopEnd };

/** Inserts a spot where it adds the least travel, before the loop's final `last` spots. Returns the minutes added. */
function insert({ spots, hops, end }: Loop, at: HopEnd | undefined, last: number, ride: HopRide): number {
  if (!at) return 0;
  const fromStart = travelMinutes(spots[0], at, ride);
  const toEnd = end === spots[0] ? fromStart : travelMinutes(at, end, ride);
  let least = Infinity;
  let position = 0;
  let hopIn = 0;
  let hopOut = 0;
  for (let index = 0, there = fromStart; index < spots.length - last; index++) {
    const next = spots[index + 1];
    const onward = next ? travelMinutes(at, next, ride) : toEnd;
    const added = there + onward - (hops[index] ?? 0);
    if (added < least) {
      least = added;
      position = index + 1;
      hopIn = there;
      hopOut = onward;
    }
    there = onward;
  }
  // Shifted by hand, because `splice` would take longer than the rest of this function.
  for (let index = spots.length; index > position; index--) {
    spots[index] = spots[index - 1] ?? at;
    hops[index] = hops[index - 1] ?? 0;
  }
  spots[position] = at;
  hops[position - 1] = hopIn;
  hops[position] = hopOut;
  return least;
}

/** A round trip by cheapest insertion: close to the best, and quick enough to ask of every trade. */
function roundTrip(day: DayPlan, visits: CandidateSlot[]): number {
  const { startsAt, endsAt, ride } = day.frame;
  let travel = travelMinutes(startsAt, endsAt, ride);
  const loop: Loop = { spots: [startsAt], hops: [travel], end: endsAt };
  // Late visits go in first and stay at the end of the loop, since they cannot be seen when passed earlier in the day.
  for (const { at, from } of visits) if (from >= LATE) travel += insert(loop, at, 0, ride);
  const late = loop.spots.length - 1;
  for (const item of day.fixed) travel += insert(loop, spotOf(item), late, ride);
  for (const { at, from } of visits) if (from < LATE) travel += insert(loop, at, late, ride);
  return travel;
}

/**
 * The cost of visits that lie far from the rest of their day: the time to the nearest other visit, weighted by the
 * visit's length. Total travel cannot show this, as most rides across town take about equally long.
 */
function scatter(visits: CandidateSlot[], ride: HopRide): number {
  let cost = 0;
  for (const visit of visits) {
    let nearest = visits.length > 1 ? APART.far : APART.usual;
    for (const other of visits) {
      if (other === visit || !visit.at || !other.at) continue;
      // A much shorter visit counts as farther away, so that it alone cannot hold a long one on its day.
      const slightness =
        APART.usual * Math.max(0, 1 - other.minutes / Math.min(visit.minutes, COMPANY_MINUTES));
      nearest = Math.min(nearest, travelMinutes(visit.at, other.at, ride) + slightness);
    }
    cost += COST.scatter * Math.min(visit.minutes, LONG_VISIT_MINUTES) * (nearest - APART.usual);
  }
  return cost;
}

/** How ill the visits suit this day in particular, wherever they lie. */
const misfit: Measure = (day, visits) => {
  let cost = COST.outdoorsInRain * rainOn(day, visits);
  let museums = 0;
  let decks = 0;
  for (const visit of visits) {
    const { candidate, minutes } = visit;
    if (visit.early && visit.from >= OUTDOORS_FROM && day.light.from < OUTDOORS_FROM) cost += COST.lateStart;
    // A headline sight costs more on the day of leaving, when a queue or a late start could mean missing it.
    if (candidate.draft.headline)
      cost +=
        (day.isLeaving ? COST.headlineOnLeavingDay : 0) +
        COST.headlineWaiting * Math.max(0, day.daysIn - PATIENT_DAYS);
    if (candidate.draft.purpose === "ski" && candidate.sight && isSkiCircuit(candidate.sight))
      cost += COST.earlyCircuit * Math.max(0, CIRCUIT_FROM_DAY - day.daysIn);
    if (minutes >= GREAT_MUSEUM_MINUTES && candidate.sight?.tags.includes("museums")) museums++;
    if (candidate.sight?.price === "high" && candidate.sight.tags[0] === "views") decks++;
    if (day.had?.has(candidate.draft.id)) cost += COST.stayingPut;
  }
  return (
    cost + COST.secondGreatMuseum * Math.max(0, museums - 1) + COST.secondDearView * Math.max(0, decks - 1)
  );
};

const tiringAfter = ({ isFull, isCall, daysIn, frame }: DayPlan) =>
  TIRING_MINUTES / (isFull ? 1 : isCall || (daysIn === 0 && frame.from >= LATE) ? 4 : 2);

/** How good a set of visits is for a day. */
export function dayCost(): DayCost {
  const timedTravel = new Map<string, number | undefined>();
  const travel: Measure = (day, visits) => {
    const { date, from, blocks } = day.frame;
    if (!blocks.some(({ at }) => at)) return roundTrip(day, visits);
    // A break at the stay cuts the day in two, and only the clock can tell what falls on which side.
    const key = [
      date,
      from,
      ...visits.map((visit) => `${visit.candidate.draft.id}:${visit.from}`).sort(),
    ].join();
    if (!timedTravel.has(key)) {
      const frame = frameAround(day);
      const order = orderDay(frame, visits, day.meals);
      timedTravel.set(key, order && timetable(frame, order).travel);
    }
    return timedTravel.get(key) ?? roundTrip(day, visits) + COST.noOrderFits;
  };
  const total: Measure = (day, visits) => {
    const load = loadOf(day, visits);
    const fullness = load ** 2 / (Math.max(60, day.room.minutes) * day.style.room.minutes);
    const minutes = travel(day, visits);
    return (
      minutes +
      COST.tiring * Math.max(0, minutes - tiringAfter(day)) +
      COST.full * fullness +
      scatter(visits, day.frame.ride) +
      (day.isFull && visits.length <= 1 && load < LONG_VISIT_MINUTES ? COST.thin : 0) +
      misfit(day, visits)
    );
  };
  return { travel, total };
}

import { type Spot, spotOf } from "@/lib/trip/day/hop";
import { timetable, type TravelTime, travelTimeIn } from "@/lib/trip/day/timetable";
import { type DayPlan, frameAround, loadOf } from "./day-plan";
import { type Entry, isOutdoors } from "./hours";
import { orderDay } from "./order-day";

/** In minutes of travel: what a full day costs beside an empty one, and a visit in the rain. */
const FULLNESS_COST = 120;
const RAIN_COST = 150;
const NO_ORDER_COST = 10_000;
/** Travel past this much in a whole day, or half of it in a lesser one, counts for that much more. */
const TIRING_MINUTES = 160;
const TIRING_COST = 1.5;

type Measure = (day: DayPlan, visits: Entry[]) => number;
export type DayCost = { travel: Measure; total: Measure };

export const rainOn: Measure = (day, visits) =>
  day.isWet ? visits.filter(({ candidate }) => isOutdoors(candidate)).length : 0;

/** A round trip by cheapest insertion: close to the best, and quick enough to ask of every trade. */
function roundTrip(base: Spot, spots: (Spot | undefined)[], travelTime: TravelTime): number {
  const loop = [base];
  let travel = 0;
  for (const at of spots) {
    if (!at) continue;
    let [least, position] = [Infinity, 0];
    for (const [index, from] of loop.entries()) {
      const to = loop[index + 1] ?? base;
      const added = travelTime(from, at) + travelTime(at, to) - travelTime(from, to);
      if (added < least) [least, position] = [added, index + 1];
    }
    loop.splice(position, 0, at);
    travel += least;
  }
  return travel;
}

/** How good a set of visits is for a day. The cost grows with the square of its fullness, which evens days out. */
export function dayCost(): DayCost {
  const timedTravel = new Map<string, number | undefined>();
  const travel: Measure = (day, visits) => {
    const { date, from, blocks, sojourn } = day.frame;
    const loop = () =>
      roundTrip(
        sojourn.base,
        [...day.fixed.map(spotOf), ...visits.map(({ at }) => at)],
        travelTimeIn(day.frame),
      );
    if (!blocks.some(({ at }) => at)) return loop();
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
    return timedTravel.get(key) ?? loop() + NO_ORDER_COST;
  };
  const total: Measure = (day, visits) => {
    const fullness = loadOf(day, visits) ** 2 / (Math.max(60, day.room.minutes) * day.style.room.minutes);
    const minutes = travel(day, visits);
    return (
      minutes +
      TIRING_COST * Math.max(0, minutes - (day.isFull ? TIRING_MINUTES : TIRING_MINUTES / 2)) +
      FULLNESS_COST * fullness +
      RAIN_COST * rainOn(day, visits)
    );
  };
  return { travel, total };
}

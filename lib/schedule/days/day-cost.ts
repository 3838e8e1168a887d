import { bestOrder, remembering } from "@/lib/trip/day/best-order";
import { type Spot, spotOf } from "@/lib/trip/day/hop";
import { timetable, type TravelTime, travelTimeIn } from "@/lib/trip/day/timetable";
import { type DayPlan, frameAround, loadOf } from "./day-plan";
import { type Entry, isOutdoors } from "./hours";
import { mealSlots } from "./meals";

/** In minutes of travel: what a full day costs beside an empty one, and a visit in the rain. */
const FULLNESS_COST = 120;
const RAIN_COST = 150;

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
export function dayCost(anyDay: DayPlan): DayCost {
  const travelTime = remembering(travelTimeIn(anyDay.frame));
  const travel: Measure = (day, visits) => {
    // A break at the stay cuts the day in two, and only the clock can tell what falls on which side.
    if (day.frame.blocks.some(({ at }) => at)) {
      const frame = frameAround(day);
      const order = bestOrder(frame, [...visits, ...mealSlots(day.meals, visits)], { travelTime });
      if (order) return timetable(frame, order).travel;
    }
    const spots = [...day.fixed.map(spotOf), ...visits.map(({ at }) => at)];
    return roundTrip(day.frame.sojourn.base, spots, travelTime);
  };
  const total: Measure = (day, visits) => {
    const fullness = loadOf(day, visits) ** 2 / (Math.max(60, day.room.minutes) * day.style.room.minutes);
    return travel(day, visits) + FULLNESS_COST * fullness + RAIN_COST * rainOn(day, visits);
  };
  return { travel, total };
}

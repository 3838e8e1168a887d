/** Shares a short stay's sights among its days in every possible way. It keeps the scheduler's limits, and none of its search. */
import { type Candidate, candidatesAt } from "@/lib/schedule/days/candidates";
import { areNextDoor, type DayPlan, hasRoomFor } from "@/lib/schedule/days/day-plan";
import { orderDay } from "@/lib/schedule/days/order-day";
import { entriesFor } from "@/lib/schedule/days/placing";
import { settingFor, startDay } from "@/lib/schedule/days/start-day";
import type { Brief } from "@/lib/trip/brief";
import { framesOf } from "@/lib/trip/day/frame";
import { timetable } from "@/lib/trip/day/timetable";
import { localDate } from "@/lib/trip/basics/time";
import type { Trip } from "@/lib/trip/trip";

/** A set of sights is a number, with a bit for each. */
type Sights = number;
type Measure = (day: DayPlan, sights: Sights) => number;

function leastOver(
  [day, ...later]: DayPlan[],
  left: Sights,
  measure: Measure,
  known: Map<Sights, number>[],
): number {
  if (!day) return left === 0 ? 0 : Infinity;
  if (later.length === 0) return measure(day, left);
  const memory = (known[later.length] ??= new Map());
  let least = memory.get(left);
  if (least !== undefined) return least;
  least = Infinity;
  for (let own = left; own > 0; own = (own - 1) & left) {
    const today = measure(day, own);
    if (today < Infinity) least = Math.min(least, today + leastOver(later, left ^ own, measure, known));
  }
  memory.set(left, least);
  return least;
}

/** Infinity where the day's pace or hours do not allow them, whether at their best times of day or at any. */
function travelThrough(day: DayPlan, sights: Candidate[]): number {
  if (sights.length > day.quota) return Infinity;
  const travels = [0, -1].map((choice) => {
    const visits = sights.flatMap((sight) => entriesFor(sight, day).at(choice) ?? []);
    const isAllowed = visits.length === sights.length && visits.length > 0 && hasRoomFor(day, visits);
    const order = isAllowed && orderDay(day.frame, visits, day.meals);
    return order ? timetable(day.frame, order).travel : Infinity;
  });
  return Math.min(...travels);
}

/** For a trip with one stop: its travel and its neighbours on different days, each beside the least possible. */
export function groupingOf(brief: Brief, trip: Trip) {
  const visits = trip.items.filter(({ kind, journey }) => kind === "visit" && !journey);
  const known = brief.stops.flatMap(({ place }) => candidatesAt(place, brief));
  const sights = known.filter(({ draft }) => visits.some(({ id }) => id === draft.id));
  const dates = sights.map(({ draft }) => localDate(visits.find(({ id }) => id === draft.id)?.start ?? ""));
  const setting = settingFor(brief);
  const days = framesOf(brief, trip.sojourns)
    .filter(({ date }) => dates.includes(date))
    .map((frame) => startDay({ index: 0, frame, booked: [], hasSights: true }, setting));
  const pairs = sights.flatMap((one, first) =>
    sights.flatMap((other, second) =>
      first < second && days[0] && areNextDoor(days[0], one.at, other.at) ? (1 << first) | (1 << second) : [],
    ),
  );

  const travels = new Map(days.map((day) => [day, new Map<Sights, number>()]));
  const travel: Measure = (day, set) => {
    const minutes =
      travels.get(day)?.get(set) ??
      travelThrough(
        day,
        sights.filter((_, index) => set & (1 << index)),
      );
    travels.get(day)?.set(set, minutes);
    return minutes;
  };
  // A parted pair is counted by both of its days.
  const parted: Measure = (day, set) =>
    travel(day, set) < Infinity ? pairs.filter((pair) => pair & set && pair & ~set).length / 2 : Infinity;
  const plannedOn = ({ frame }: DayPlan) =>
    dates.reduce((set, date, index) => (date === frame.date ? set | (1 << index) : set), 0);
  const compare = (measure: Measure) => ({
    planned: days.reduce((sum, day) => sum + measure(day, plannedOn(day)), 0),
    least: leastOver(days, (1 << sights.length) - 1, measure, []),
  });
  return { travel: compare(travel), parted: compare(parted), pairs: pairs.length };
}

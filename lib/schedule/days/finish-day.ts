import { withApproaches } from "@/lib/trip/day/approaches";
import { bestOrder } from "@/lib/trip/day/best-order";
import { type Slot, timed, timetable } from "@/lib/trip/day/timetable";
import type { DraftSlot } from "@/lib/trip/edits/fit-day";
import { formatClock } from "@/lib/trip/time";
import type { Item } from "@/lib/trip/trip";
import { countOf, type DayPlan, frameAround } from "./day-plan";
import type { Entry } from "./hours";
import type { Meal } from "./meals";
import { orderDay } from "./order-day";
import { placeMeal } from "./place-meal";

/** Gives a day its order, its times and the places of its meals. `eaten` lists the places of the meals so far. */
export function finishDay(day: DayPlan, eaten: string[]): Item[] {
  if (day.kept) {
    eaten.push(...day.kept.flatMap(({ meal, place }) => (meal && place ? place.name : [])));
    return day.kept;
  }
  const frame = frameAround(day);
  const isDayOff = day.isFull && countOf(day) === 0;
  const order: (Entry | Meal)[] = orderDay(frame, day.visits, isDayOff ? [] : day.meals) ?? day.visits;
  const planned = order.map((slot, index): DraftSlot => {
    if ("candidate" in slot) return { ...slot, draft: slot.candidate.draft };
    const placed = placeMeal(day, frame, order, slot, eaten);
    eaten.push(placed.draft.place?.name ?? "");
    order[index] = { ...slot, at: placed.at };
    return placed;
  });
  const { times } = timetable(frame, bestOrder(frame, planned) ?? planned);
  const items = times.map(({ slot, start }) =>
    timed({ ...slot.draft, suits: suitsOf(slot, start) }, frame, start, slot.minutes),
  );
  return withApproaches(day.frame, [...day.fixed, ...items]);
}

/** The hours that an edit should keep it within: on a hot day, its own side of the heat. */
function suitsOf({ from, until, avoid }: Slot, start: number): Item["suits"] {
  const isAfter = avoid !== undefined && start >= avoid.end;
  return {
    from: formatClock(isAfter ? Math.max(from, avoid.end) : from),
    until: formatClock(Math.min(until, avoid && !isAfter ? avoid.start : 24 * 60 - 1)),
  };
}

import { destinationFor, GUIDE_SOURCE } from "@/lib/atlas/guide/guide";
import { withApproaches } from "@/lib/trip/day/approaches";
import { bestOrder } from "@/lib/trip/day/best-order";
import type { Frame } from "@/lib/trip/day/frame";
import type { Spot } from "@/lib/trip/day/hop";
import { type Slot, timed, timetable, travelTimeIn } from "@/lib/trip/day/timetable";
import { distanceKm } from "@/lib/trip/geo";
import { directionsTo, type Draft } from "@/lib/trip/items";
import { formatClock } from "@/lib/trip/time";
import type { Item } from "@/lib/trip/trip";
import type { Point } from "@/lib/trip/values";
import { countOf, type DayPlan, frameAround } from "./day-plan";
import type { Entry } from "./hours";
import { type Meal, mealSlots } from "./meals";

type Planned = Slot & { draft: Draft };

/** How far out of the way people go for a meal, in minutes. */
const DETOUR = { lunch: 14, dinner: 35 };
/** In minutes of detour: what eating in the same area again is worth avoiding. */
const REPEAT_COST = 12;
const AFTERNOON_ENDS = 17 * 60;
const MEAL_NAMES = { lunch: "Lunch", dinner: "Dinner" };

/** Gives a day its order, its times and the places of its meals. `eatenIn` counts the meals in each area so far. */
export function finishDay(day: DayPlan, eatenIn: Map<string, number>): Item[] {
  if (day.kept) return day.kept;
  const frame = frameAround(day);
  const isDayOff = day.isFull && countOf(day) === 0;
  const slots = [...day.visits, ...(isDayOff ? [] : mealSlots(day.meals, day.visits))];
  const order: (Entry | Meal)[] = withAnAfternoon(frame, bestOrder(frame, slots) ?? day.visits);
  const planned = order.map((slot, index): Planned => {
    if ("candidate" in slot) return { ...slot, draft: slot.candidate.draft };
    const placed = placeMeal(day, frame, order, slot, eatenIn);
    order[index] = { ...slot, at: placed.at };
    return placed;
  });
  const { times } = timetable(frame, bestOrder(frame, planned) ?? planned);
  const items = times.map(({ slot, start }) =>
    timed({ ...slot.draft, suits: suitsOf(slot, start) }, frame, start, slot.minutes),
  );
  return withApproaches(day.frame, [...day.fixed, ...items]);
}

/** Where the morning would hold everything, its last visit comes after lunch, so that the day is not over by noon. */
function withAnAfternoon(frame: Frame, order: (Entry | Meal)[]): (Entry | Meal)[] {
  const index = order.findIndex((slot) => "meal" in slot && slot.meal === "lunch");
  const [last, lunch, next] = [order[index - 1], order[index], order[index + 1]];
  if (!last || !lunch || index < 2 || (next && next.from < AFTERNOON_ENDS) || frame.blocks.length > 0)
    return order;
  const spread = order.toSpliced(index - 1, 2, lunch, {
    ...last,
    from: Math.max(last.from, lunch.from + lunch.minutes),
  });
  return timetable(frame, spread).late === 0 ? spread : order;
}

/** The hours that an edit should keep it within: on a hot day, its own side of the heat. */
function suitsOf({ from, until, avoid }: Slot, start: number): Item["suits"] {
  const isAfter = avoid !== undefined && start >= avoid.end;
  return {
    from: formatClock(isAfter ? Math.max(from, avoid.end) : from),
    until: formatClock(Math.min(until, avoid && !isAfter ? avoid.start : 24 * 60 - 1)),
  };
}

/** In an area known for food where one is on the way, and otherwise beside the stop before. Never a restaurant. */
function placeMeal(
  day: DayPlan,
  frame: Frame,
  order: readonly Slot[],
  meal: Meal,
  eatenIn: Map<string, number>,
): Planned {
  const { base, place } = frame.sojourn;
  const { times } = timetable(frame, order);
  const start = times.find(({ slot }) => slot === meal)?.start ?? meal.from;
  const whereabouts = [...times.map(({ slot, start }) => ({ start, at: slot.at })), ...frame.blocks]
    .filter(({ at }) => at)
    .sort((a, b) => a.start - b.start);
  const before: Spot = whereabouts.findLast((stop) => stop.start < start)?.at ?? base;
  const after: Spot = whereabouts.find((stop) => stop.start > start)?.at ?? base;
  const travelTime = travelTimeIn(frame);
  const detour = (area: Point) =>
    travelTime(before, area) + travelTime(area, after) - travelTime(before, after);
  const cost = (area: Point) => detour(area) + REPEAT_COST * (eatenIn.get(area.name) ?? 0);
  // Lunch on a day trip is eaten there, although the way home passes every area.
  const isAway = meal.meal === "lunch" && before.journey !== undefined;

  const area = destinationFor(place)
    ?.eatIn.filter((option) => !isAway && detour(option) <= DETOUR[meal.meal])
    .sort((a, b) => cost(a) - cost(b))
    .find(
      (at) =>
        timetable(
          frame,
          order.map((slot) => (slot === meal ? { ...meal, at } : slot)),
        ).late === 0,
    );
  const common = { id: meal.id, kind: "meal", meal: meal.meal, basis: "estimate" } as const;
  const name = MEAL_NAMES[meal.meal];
  if (area) {
    eatenIn.set(area.name, (eatenIn.get(area.name) ?? 0) + 1);
    const point = { name: area.name, lat: area.lat, lon: area.lon };
    const title = `${name} in ${area.name}`;
    return {
      ...meal,
      at: point,
      draft: {
        ...common,
        title,
        place: point,
        note: area.why,
        source: GUIDE_SOURCE,
        links: [directionsTo(point)],
      },
    };
  }
  const beside = [...day.visits.map(({ candidate }) => candidate.draft), ...day.fixed].find(
    (stop) => stop.place && distanceKm(stop.place, before) === 0,
  );
  const point = beside?.place ?? { name: base.name, lat: before.lat, lon: before.lon };
  const draft: Draft = {
    ...common,
    title: `${name} near ${beside ? point.name : "your stay"}`,
    place: point,
    source: "Time kept for a meal; the place is yours to choose",
    ...(before.journey && { journey: before.journey }),
  };
  return { ...meal, at: before, draft };
}

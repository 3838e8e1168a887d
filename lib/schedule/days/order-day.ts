import { bestOrder } from "@/lib/trip/day/best-order";
import type { Frame } from "@/lib/trip/day/frame";
import { mealsBeside } from "@/lib/trip/day/make-room";
import { takesInLunch } from "@/lib/trip/day/meal-near";
import { timetable } from "@/lib/trip/day/timetable";
import type { CandidateSlot } from "./hours";
import type { Meal } from "./meals";

type Order = (CandidateSlot | Meal)[];

/** A day that starts later than this has no morning to waste. */
const MORNING_FROM_BY = 10 * 60;
const AFTERNOON_ENDS = 17 * 60;
/** A visit of up to this long is followed by a proper lunch, where the clock allows. */
const HALF_DAY_MINUTES = 270;
const EMPTY_MINUTES = 150;
const WORTH_MOVING_MINUTES = 20;

/**
 * The order with the least travel that has something on each side of lunch. Travel alone would often be least
 * with an empty morning, or with a day that is over by noon.
 */
export function orderDay(frame: Frame, visits: CandidateSlot[], meals: Meal[]): Order | undefined {
  const order =
    withLunchApart(frame, visits, meals) ?? bestOrder(frame, [...visits, ...mealsBeside(meals, visits)]);
  const lunch = order?.find((slot) => "meal" in slot && slot.meal === "lunch");
  if (!order || !lunch || frame.from > MORNING_FROM_BY) return order;
  return withAnAfternoon(frame, withAMorning(frame, order, lunch) ?? order, lunch);
}

/** A half-day visit with a lunch of its own. It keeps the morning, rather than wait for lunch and run into the evening. */
function withLunchApart(frame: Frame, visits: CandidateSlot[], meals: Meal[]): Order | undefined {
  const lunch = meals.find(({ meal }) => meal === "lunch");
  if (!lunch || mealsBeside([lunch], visits).length > 0) return undefined;
  if (visits.some(({ minutes, at }) => minutes > HALF_DAY_MINUTES || at?.journey)) return undefined;
  const hasMorning = (visit: CandidateSlot) =>
    takesInLunch(visit.minutes) && Math.max(visit.from, frame.from) < lunch.from;
  const until = lunch.until - lunch.minutes;
  return bestOrder(frame, [
    ...visits.map((visit) => (hasMorning(visit) ? { ...visit, until: Math.min(visit.until, until) } : visit)),
    ...meals,
  ]);
}

function withAMorning(frame: Frame, order: Order, lunch: CandidateSlot | Meal): Order | undefined {
  const beforeLunch = (slot: CandidateSlot | Meal) => ({
    ...slot,
    until: Math.min(slot.until, lunch.from + lunch.minutes + slot.minutes - 5),
  });
  const [first, ...rest] = order;
  if (first && first !== lunch && timetable(frame, [beforeLunch(first), ...rest]).late === 0)
    return [beforeLunch(first), ...rest];
  return order
    .filter((slot) => "candidate" in slot && slot.from < lunch.from)
    .flatMap((visit) => {
      const option = bestOrder(
        frame,
        order.map((slot) => (slot === visit ? beforeLunch(slot) : slot)),
      );
      return option ? [{ option, travel: timetable(frame, option).travel }] : [];
    })
    .sort((a, b) => a.travel - b.travel)[0]?.option;
}

/** The longest wait between one thing and the next. */
function longestGap(frame: Frame, order: Order): number {
  const { times } = timetable(frame, order);
  const ends = times.map(({ slot, start }) => start + slot.minutes);
  return Math.max(
    AFTERNOON_ENDS - (ends.at(-1) ?? 0),
    ...times.slice(1).map(({ start }, index) => start - (ends[index] ?? 0)),
  );
}

/** Leaves the last of a crowded morning until after lunch, where the afternoon would be empty. */
function withAnAfternoon(frame: Frame, order: Order, lunch: CandidateSlot | Meal): Order {
  const index = order.indexOf(lunch);
  const gap = longestGap(frame, order);
  if (index < 2 || gap < EMPTY_MINUTES) return order;
  const { travel } = timetable(frame, order);
  const later = order
    .slice(1, index)
    .map((slot) => ({ ...slot, from: Math.max(slot.from, lunch.from + lunch.minutes) }));
  let best = { order, gap: gap - WORTH_MOVING_MINUTES };
  for (let moved = 1; moved < index; moved++) {
    const spread = order.toSpliced(index - moved, moved + 1, lunch, ...later.slice(-moved));
    const timed = timetable(frame, spread);
    const option = { order: spread, gap: longestGap(frame, spread) };
    if (timed.late === 0 && timed.travel <= travel && option.gap < best.gap) best = option;
  }
  return best.order;
}

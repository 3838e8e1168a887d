import { bestOrder } from "@/lib/trip/day/best-order";
import type { Frame } from "@/lib/trip/day/frame";
import { timetable } from "@/lib/trip/day/timetable";
import type { Entry } from "./hours";
import { type Meal, mealSlots } from "./meals";

type Order = (Entry | Meal)[];

/** A day that starts later than this has no morning to waste. */
const MORNING_FROM_BY = 10 * 60;
const AFTERNOON_ENDS = 17 * 60;

/**
 * The order with the least travel that has something on each side of lunch. Travel alone would often be least
 * with an empty morning, or with a day that is over by noon.
 */
export function orderDay(frame: Frame, visits: Entry[], meals: Meal[]): Order | undefined {
  const order = bestOrder(frame, [...visits, ...mealSlots(meals, visits)]);
  const lunch = order?.find((slot) => "meal" in slot && slot.meal === "lunch");
  if (!order || !lunch || frame.from > MORNING_FROM_BY) return order;
  return withAnAfternoon(frame, withAMorning(frame, order, lunch) ?? order, lunch);
}

function withAMorning(frame: Frame, order: Order, lunch: Entry | Meal): Order | undefined {
  const beforeLunch = (slot: Entry | Meal) => ({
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

function withAnAfternoon(frame: Frame, order: Order, lunch: Entry | Meal): Order {
  const index = order.indexOf(lunch);
  const [last, next] = [order[index - 1], order[index + 1]];
  if (!last || index < 2 || (next && next.from < AFTERNOON_ENDS)) return order;
  const spread = order.toSpliced(index - 1, 2, lunch, {
    ...last,
    from: Math.max(last.from, lunch.from + lunch.minutes),
  });
  const isNoWorse =
    timetable(frame, spread).late === 0 && timetable(frame, spread).travel <= timetable(frame, order).travel;
  return isNoWorse ? spread : order;
}

import { type Frame, minutesInto } from "@/lib/trip/day/frame";
import { KITCHENS } from "@/lib/trip/day/meal-near";
import { type Slot, timetable } from "@/lib/trip/day/timetable";
import type { Item } from "@/lib/trip/trip";
import { CHILD_UNDER, type Style, TODDLER_UNDER } from "./style";

/** A meal that has no place yet: it is eaten wherever the day has got to. */
export type Meal = Slot & {
  meal: NonNullable<Item["meal"]>;
  id: string; /** It is eaten only if the sights leave time. */
  isSpare?: true;
};

const QUICK_MEAL_MINUTES = 60;
const ON_ARRIVAL = { inBy: 15 * 60 + 15, minutes: 45, leeway: 25, overBy: 16 * 60 + 30 };

/** Where kitchens open later than elsewhere, by so many minutes. */
const LATE_EATERS = new Map([
  ["ES", { lunch: 75, dinner: 120 }],
  ["AR", { lunch: 30, dinner: 120 }],
  ["UY", { lunch: 30, dinner: 120 }],
  ["GR", { lunch: 60, dinner: 90 }],
  ["PT", { lunch: 30, dinner: 60 }],
  ["IT", { lunch: 30, dinner: 60 }],
  ["FR", { lunch: 0, dinner: 30 }],
]);

function mealTimes(country: string, { youngest }: Style): Omit<Meal, "id">[] {
  const times = (meal: Meal["meal"], from: number, minutes: number, leeway: number) => ({
    meal,
    minutes,
    from,
    until: from + leeway + minutes,
  });
  if (youngest < TODDLER_UNDER)
    return [times("lunch", 11 * 60 + 30, 50, 120), times("dinner", 17 * 60 + 30, 55, 60)];
  const late = LATE_EATERS.get(country) ?? { lunch: 0, dinner: 0 };
  if (youngest < CHILD_UNDER) {
    return [times("lunch", 12 * 60, 60, 135), times("dinner", 18 * 60 + late.dinner / 2, 75, 90)];
  }
  return [
    times("lunch", 12 * 60 + late.lunch, 60, 120),
    times("dinner", 18 * 60 + 30 + late.dinner, 75, 150 - late.dinner / 2),
  ];
}

/** Whoever gets in at lunchtime eats first, late and quickly, where the usual hours are over. */
function lunchOnArrival(frame: Frame, lunch: Omit<Meal, "id">): Omit<Meal, "id">[] {
  const arrived = minutesInto(frame.date, frame.sojourn.arrive);
  if (lunch.meal !== "lunch" || arrived < 0 || arrived > ON_ARRIVAL.inBy) return [];
  const { minutes, overBy } = ON_ARRIVAL;
  const soonest = timetable(frame, [{ ...lunch, minutes }]).times[0]?.start ?? overBy;
  return soonest + minutes > overBy
    ? []
    : [{ ...lunch, minutes, until: soonest + minutes + ON_ARRIVAL.leeway }];
}

/** The meals that a day has time for. One that a break or an early night would squeeze out comes earlier, or is quicker too. */
export function mealsOf(frame: Frame, style: Style): Omit<Meal, "id">[] {
  const fits = (slot: Slot) => timetable(frame, [slot]).late === 0;
  const isCutShort = frame.blocks.length > 0 || frame.sojourn.leave.slice(0, 10) !== frame.date;
  return mealTimes(frame.sojourn.place.country, style).flatMap((meal) => {
    const earlier = { ...meal, from: KITCHENS[meal.meal].from };
    // The spare time is for getting home from wherever it is eaten.
    const isRoomy = (slot: Slot) => fits({ ...slot, minutes: slot.minutes + 20, until: slot.until + 20 });
    return (
      [
        meal,
        ...(isCutShort ? [earlier, { ...earlier, minutes: Math.min(meal.minutes, QUICK_MEAL_MINUTES) }] : []),
        ...lunchOnArrival(frame, meal),
      ].find(isRoomy) ?? []
    );
  });
}

/** An early, quick lunch for a day of leaving that has none. It is planned only if the sights leave time. */
export function lunchBeforeLeaving(frame: Frame, meals: Omit<Meal, "id">[]): Omit<Meal, "id">[] {
  const isLeaving = frame.sojourn.leave.startsWith(frame.date) && frame.from < KITCHENS.lunch.from;
  if (!isLeaving || meals.some(({ meal }) => meal === "lunch")) return [];
  const { from } = KITCHENS.lunch;
  return [{ meal: "lunch", minutes: ON_ARRIVAL.minutes, from, until: ON_ARRIVAL.overBy, isSpare: true }];
}

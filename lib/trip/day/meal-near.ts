import { isSameSpot } from "../geo";
import { type Draft, isHeld } from "../items";
import type { Hop, Item } from "../trip";
import type { Frame } from "./frame";

export const MEAL_SOURCE = "Time kept for a meal; the place is yours to choose";

export const MEAL_NAMES = { lunch: "Lunch", dinner: "Dinner" };

const WHOLE_DAY_MINUTES = 240;

/** With the way there, it runs through lunchtime, so lunch is eaten during it. */
export const takesInLunch = (minutes: number, journey?: Hop) =>
  minutes + (journey?.minutes ?? 0) >= WHOLE_DAY_MINUTES;

/** Sights that are things to do, which no meal can be "near". */
const ACTIVITY =
  /\b(cruise|watching|boat|ferry|cable cars|railway|tour|tram|safari)\b(?! (museum|building|terminal))/i;

export const KITCHENS = {
  lunch: { from: 11 * 60 + 30, until: 16 * 60 },
  dinner: { from: 17 * 60 + 30, until: 23 * 60 },
};

/** For a day that has to bend around something that the traveller asked for. */
export const atAnyHour = <Meal extends { meal: keyof typeof KITCHENS; until: number }>(slot: Meal): Meal => ({
  ...slot,
  from: KITCHENS[slot.meal].from,
  until: Math.max(slot.until, KITCHENS[slot.meal].until),
});

export const titleOfMeal = (meal: NonNullable<Item["meal"]>, { name } = { name: "your stay" }) =>
  `${MEAL_NAMES[meal]} ${ACTIVITY.test(name) ? "nearby" : `near ${name}`}`;

/** A meal beside a sight, or without one beside the stay. */
export function mealNear(
  id: string,
  meal: NonNullable<Item["meal"]>,
  { sojourn }: Frame,
  beside?: Pick<Draft, "place" | "journey">,
): Draft {
  return {
    id,
    kind: "meal",
    meal,
    title: titleOfMeal(meal, beside?.place),
    place: beside?.place ?? sojourn.base,
    basis: "estimate",
    source: MEAL_SOURCE,
    ...(beside?.journey && { journey: beside.journey }),
  };
}

/** A meal "near" something that has left the day moves to the stop before it. Undefined where none has to. */
export function withMealsRehomed(frame: Frame, outings: readonly Item[]): Item[] | undefined {
  const stops = outings.filter(({ kind, place }) => kind !== "meal" && place);
  const spots = [
    frame.sojourn.base,
    ...outings.filter(({ source }) => source !== MEAL_SOURCE).map(({ place }) => place),
  ];
  const rehomed = outings.map((item) => {
    const { id, meal, source, place, start, end, suits } = item;
    if (!meal || source !== MEAL_SOURCE || isHeld(item) || spots.some((spot) => isSameSpot(spot, place)))
      return item;
    return {
      ...mealNear(
        id,
        meal,
        frame,
        stops.findLast((stop) => stop.start < start),
      ),
      start,
      end,
      suits,
    };
  });
  return rehomed.some((item, index) => item !== outings[index]) ? rehomed : undefined;
}

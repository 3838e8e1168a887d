import { isSameSpot, isWithinKm } from "../basics/geo";
import { type Draft, isHeld } from "../items";
import { closureOn } from "../facts/opening";
import type { Hop, Item } from "../trip";
import type { Frame } from "./frame";
import { spotOf, travelMinutes } from "./hop";

export const MEAL_SOURCE = "Time kept for a meal; the place is yours to choose";

export const MEAL_NAMES = { lunch: "Lunch", dinner: "Dinner" };

const WHOLE_DAY_MINUTES = 240;
const WHOLE_EVENING_MINUTES = 190;

/** With the way there, it runs through lunchtime, so lunch is eaten during it. */
export const takesInLunch = (minutes: number, journey?: Hop) =>
  minutes + (journey?.minutes ?? 0) >= WHOLE_DAY_MINUTES;

/** An evening's outing that leaves no time for dinner before or after it. */
export const takesInDinner = ({ from, minutes }: { from: number; minutes: number }) =>
  from >= KITCHENS.dinner.from && minutes >= WHOLE_EVENING_MINUTES;

/** Matches sights named for an activity. They are not places, so a meal's title cannot say "near" or "at" them. */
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

/** For a place that is there to be eaten at. */
export const mealAt = (meal: NonNullable<Item["meal"]>, { name }: { name: string }) =>
  `${MEAL_NAMES[meal]} at ${name}`;

/** For a place that may have no food to buy. */
export const picnicAt = (meal: NonNullable<Item["meal"]>, { name }: { name: string }) =>
  `${MEAL_NAMES[meal]}: a picnic${ACTIVITY.test(name) ? "" : ` at ${name}`}`;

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

/**
 * The minutes of travel past which a meal is too far from the rest of its day. Each exceeds the limit for first placing
 * a meal.
 */
const LEFT_BEHIND = { from: { anything: 28, neighbours: 14 }, detour: { lunch: 25, dinner: 60 } };

/** Whether a meal is a long way from all else in its day, or takes a ride out of the day's way. */
export function isLeftBehind(item: Item, frame: Frame, outings: readonly Item[]): boolean {
  const { startsAt, endsAt, ride, blocks } = frame;
  const at = spotOf(item);
  const others = outings.filter((other) => other.id !== item.id && other.place);
  // A restaurant that was written into the day may be worth the way.
  if (!at || !item.meal || item.writtenFor) return false;
  const spotFor = (other?: Item) => other && spotOf(other);
  const nearest = Math.min(
    ...[startsAt, endsAt, ...others.flatMap((other) => (other.meal ? [] : (spotOf(other) ?? [])))].map(
      (spot) => travelMinutes(spot, at, ride),
    ),
  );
  if (nearest <= LEFT_BEHIND.from.neighbours) return false;
  const before = spotFor(others.findLast(({ start }) => start < item.start)) ?? startsAt;
  const after = spotFor(others.find(({ start }) => start > item.start)) ?? endsAt;
  const detour =
    travelMinutes(before, at, ride) + travelMinutes(at, after, ride) - travelMinutes(before, after, ride);
  // The detour is ignored on a day with a break at the stay, whose real route the outings alone do not show.
  const isOutOfTheWay = detour > LEFT_BEHIND.detour[item.meal] && !blocks.some((block) => block.at);
  return isOutOfTheWay || Math.min(nearest, travelMinutes(before, at, ride)) > LEFT_BEHIND.from.anything;
}

const SAME_DISTRICT_KM = 2;

/**
 * Turns a meal that is near only the `leaving` sight into a meal "near" that sight, so that it is moved when the sight
 * goes.
 */
export function tiedTo(leaving: Item, item: Item, frame: Frame, outings: readonly Item[]): Item {
  const { id, meal, place, start, end, suits } = item;
  if (!meal || !place || isHeld(item) || item.writtenFor) return item;
  const isBeside = (other?: Item["place"]) => other && isWithinKm(other, place, SAME_DISTRICT_KM);
  const others = outings.filter((other) => other.id !== leaving.id && other.kind !== "meal");
  return isBeside(leaving.place) &&
    !isBeside(frame.sojourn.base) &&
    !others.some((other) => isBeside(other.place))
    ? { ...mealNear(id, meal, frame, leaving), start, end, suits }
    : item;
}

/**
 * Meals follow the sights: one whose sight or neighbourhood has left the day, or whose restaurant is shut that day,
 * moves to the stop beside it. Undefined where none has to.
 */
export function withMealsRehomed(frame: Frame, outings: readonly Item[]): Item[] | undefined {
  const stops = outings.filter(({ kind, place }) => kind !== "meal" && place);
  const spots = [
    frame.sojourn.base,
    ...outings.filter(({ source }) => source !== MEAL_SOURCE).map(({ place }) => place),
  ];
  // One by one, since a dinner may be near nothing but the lunch that has just moved.
  const rehomed = [...outings];
  for (const [index, item] of outings.entries()) {
    const { id, meal, source, place, start, end, suits } = item;
    if (!meal || isHeld(item)) continue;
    const hasLostItsSight = source === MEAL_SOURCE && !spots.some((spot) => isSameSpot(spot, place));
    const isShut = !item.writtenFor && closureOn(item.opening, frame.date);
    if (!hasLostItsSight && !isShut && !isLeftBehind(item, frame, rehomed)) continue;
    const beside = stops.findLast((stop) => stop.start < start) ?? (meal === "lunch" ? stops[0] : undefined);
    const isBackInTown = meal === "dinner" && beside?.journey;
    rehomed[index] = { ...mealNear(id, meal, frame, isBackInTown ? undefined : beside), start, end, suits };
  }
  return rehomed.some((item, index) => item !== outings[index]) ? rehomed : undefined;
}

import { localClock, minutesBetween } from "./basics/time";
import type { Item } from "./trip";
import type { Link, Point } from "./basics/values";

/** An item before it has a place in a day. */
export type Draft = Omit<Item, "start" | "end">;

/** Longer than this, an `other` item is a hire car or a pass, which runs beside the days. */
const LONGEST_OUTING_MINUTES = 18 * 60;

export const minutesOf = (item: Item) => minutesBetween(item.start, item.end);

export const isLeg = (item: Item) => item.kind === "flight" || item.kind === "ground";

/** Something done during a day at a stop, as opposed to getting there or sleeping there. */
export const isOuting = (item: Item) =>
  ((item.kind === "visit" || item.kind === "meal") && !item.onTheWay) ||
  (item.kind === "other" &&
    !item.anchor &&
    (item.basis !== "booked" || minutesOf(item) <= LONGEST_OUTING_MINUTES));

/** The flight or train of a pasted plan by which the party comes or goes. */
export const isWayInOrOut = ({ written }: Pick<Item, "written">) =>
  written?.isArrival === true || written?.lead !== undefined;

export const hasWrittenDays = ({ items }: { items: Item[] }) => items.some(({ writtenFor }) => writtenFor);

/** Its time is not ours to change. */
export const isFixed = (item: Draft) =>
  item.basis === "booked" || item.pinned === true || item.chosen === "time";

/** The traveller put it there, so no revision may drop it for something better. */
export const isHeld = (item: Draft) => isFixed(item) || item.chosen === "day";

/** Something of the traveller's own, which no source lists. */
export const isAdded = ({ id }: Draft) => id.startsWith("added-");

/** A meal that the scheduler chose may be named after a sight, and is no visit to it. */
export const mayMeetAWish = (item: Item) =>
  (isOuting(item) || !!item.onTheWay) && (!item.meal || isAdded(item));

/** Whether a daily break is taken in the middle of a whole day's outing. */
export const isTakenDuring = (pause: { start: string; end: string }, item: Item) =>
  item.holdsBreaks === true && localClock(item.start) <= pause.start && pause.end <= localClock(item.end);

export const mealKey = (meal: string, date: string) => `${meal}-${date}`;

export function unusedId(wanted: string, taken: ReadonlySet<string>): string {
  let id = wanted;
  for (let count = 2; taken.has(id); count++) id = `${wanted}-${count}`;
  return id;
}

export const directionsTo = ({ lat, lon }: Point): Link => ({
  label: "Directions",
  url: `https://www.google.com/maps/dir/?api=1&destination=${lat},${lon}`,
});

/** The minutes that it takes to get to each of these items, in all. */
export const travelOf = (items: Item[]) =>
  items.reduce((sum, { approach }) => sum + (approach?.minutes ?? 0), 0);

import { localMinutes } from "../basics/time";
import type { Item } from "../trip";

/** A written day gets no meal that it does not list, but it is left the time for one. */
export const LUNCH = { from: 11.5 * 60, due: 12 * 60, until: 14.5 * 60, minutes: 45 };

/** Whether someone who is free between two times can have lunch then. */
export const holdsLunch = (from: number, until: number) =>
  Math.max(from, LUNCH.from) <= Math.min(until - LUNCH.minutes, LUNCH.until);

/** Whether a day's outings, in order, leave time for lunch. A day trip has it there. */
export function hasLunchTime(outings: Item[]): boolean {
  if (outings.some(({ meal, journey }) => meal === "lunch" || journey)) return true;
  const ends = [0, ...outings.map(({ start, end }) => Math.max(localMinutes(start), localMinutes(end)))];
  return ends.some((end, at) => {
    const next = outings[at];
    return holdsLunch(end, next ? localMinutes(next.start) - (next.approach?.minutes ?? 0) : Infinity);
  });
}

/** The longest run of a day's outings, in order, with neither a meal nor a gap that would hold one. */
export function longestWithoutMeal(outings: Item[]): number {
  let [longest, since, free] = [0, 0, -Infinity];
  for (const { kind, start, end, approach } of outings) {
    if (localMinutes(start) - (approach?.minutes ?? 0) - free >= LUNCH.minutes) since = localMinutes(start);
    free = localMinutes(end);
    if (kind === "visit") longest = Math.max(longest, free - since);
    else since = free;
  }
  return longest;
}

import { minutesOf } from "../items";
import { sortByStart } from "../basics/time";
import type { Item } from "../trip";
import { type Frame, isPresentAt, minutesInto } from "./frame";
import { endSpotOf, hopBetween, spotOf } from "./hop";

/** A day's outings in order, each with the way there: from the one before, or from the stay after a break. */
export function withApproaches(frame: Frame, outings: readonly Item[]): Item[] {
  let at = frame.startsAt;
  let time = 0;
  return sortByStart(outings).map((outing) => {
    if (!isPresentAt(frame, outing)) return outing;
    const { approach: _stale, ...item } = outing;
    const start = minutesInto(frame.date, item.start);
    at = frame.blocks.findLast((block) => block.at && block.start >= time && block.end <= start)?.at ?? at;
    const here = spotOf(item) ?? at;
    const approach = hopBetween(at, here, frame.sojourn);
    at = endSpotOf(item) ?? here;
    time = start + minutesOf(item);
    return approach.minutes > 0 ? { ...item, approach } : item;
  });
}

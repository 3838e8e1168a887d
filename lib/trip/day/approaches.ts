import { minutesOf } from "../items";
import { sortByStart } from "../basics/time";
import type { Item } from "../trip";
import { type Frame, isPresentAt, minutesInto, startOf } from "./frame";
import { endSpotOf, hopBetween, spotOf } from "./hop";

/** Our travel times are estimates, so a writer's may be this much shorter. */
export const GRACE_MINUTES = 5;

/** A day's outings in order, each with the way there: from the one before, or from the stay after a break. */
export function withApproaches(frame: Frame, outings: readonly Item[]): Item[] {
  const inOrder = sortByStart(outings);
  let at = startOf(
    frame,
    inOrder.find((outing) => isPresentAt(frame, outing)),
  );
  let time = 0;
  return inOrder.map((outing) => {
    if (!isPresentAt(frame, outing)) return outing;
    const { approach: _stale, ...item } = outing;
    const start = minutesInto(frame.date, item.start);
    at = frame.blocks.findLast((block) => block.at && block.start >= time && block.end <= start)?.at ?? at;
    const here = spotOf(item) ?? at;
    const hop = hopBetween(at, here, frame.sojourn);
    // Where a writer's gap is within the grace of our estimate, the gap is the time that the way takes.
    const gap = start - time;
    const isGraced =
      item.writtenFor && !item.journey && gap > 0 && gap < hop.minutes && hop.minutes <= gap + GRACE_MINUTES;
    const approach = isGraced ? { ...hop, minutes: gap } : hop;
    at = endSpotOf(item) ?? here;
    time = start + minutesOf(item);
    return approach.minutes > 0 ? { ...item, approach } : item;
  });
}

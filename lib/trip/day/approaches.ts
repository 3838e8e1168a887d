import { minutesOf } from "../items";
import { sortByStart } from "../basics/time";
import { type Item, type Hop } from "../trip";
import { type Frame, isPresentAt, minutesInto, startOf } from "./frame";
import { endSpotOf, hopBetween, spotOf } from "./hop";
import { type Coordinates, isSameSpot } from "../basics/geo";

/** Our travel times are estimates, so a writer's may be this much shorter. */
export const GRACE_MINUTES = 5;

/** The hop exactly as written, for where there is no distance to estimate from, as to an entry with no place. */
export function asTold(way: Item["way"], at: Coordinates): Hop | undefined {
  const { from, mode, minutes, ...rest } = way ?? {};
  return mode && minutes && isSameSpot(from ?? at, at) ? { ...rest, mode, minutes, isFirm: true } : undefined;
}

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
    const { way } = item;
    const measured = hopBetween(at, here, frame.sojourn);
    const isSetDown = time === 0 && frame.sojourn.windows?.[frame.date]?.isSetDown;
    const hop = (measured.minutes === 0 && !isSetDown && asTold(way, at)) || measured;
    if (way && !way.from) item.way = { ...way, from: { lat: at.lat, lon: at.lon } };
    // Where a writer's gap is within the grace of our estimate, the gap is the time that the way takes.
    const gap = start - time;
    const isGraced =
      item.writtenFor &&
      !item.journey &&
      !way?.minutes &&
      gap > 0 &&
      gap < hop.minutes &&
      hop.minutes <= gap + GRACE_MINUTES;
    const approach = isGraced ? { ...hop, minutes: gap } : hop;
    at = endSpotOf(item) ?? here;
    time = start + minutesOf(item);
    // Nobody makes their way to their own landing, or to a booking of which only the town is known.
    const isUnknown =
      item.written?.isArrival ?? (item.basis === "booked" && item.place?.name === frame.sojourn.place.name);
    return approach.minutes > 0 && !isUnknown ? { ...item, approach } : item;
  });
}

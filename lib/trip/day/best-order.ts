import type { Frame } from "./frame";
import { advance, goHome, type Progress, setOut, type Slot, travelTimeIn } from "./timetable";

/** Enough to finish on any day that we plan. It bounds the days that a traveller has crammed. */
const MAX_STEPS = 60_000;
/** Among orders with equal travel, prefer meals on time and little waiting. It never outweighs a minute. */
const DELAY_WEIGHT = 1e-7;

/**
 * The order with the least travel that keeps every limit, by branch and bound; undefined where none does.
 * With `anyWillDo` it stops at the first that keeps them.
 */
export function bestOrder<Timed extends Slot>(
  frame: Frame,
  slots: readonly Timed[],
  { anyWillDo = false } = {},
): Timed[] | undefined {
  const travelTime = travelTimeIn(frame);
  const { base } = frame.sojourn;
  const lastBreakOnTheSpot = frame.blocks.findLastIndex(({ at }) => !at);
  let best: Timed[] | undefined;
  let bestCost = Infinity;
  let steps = 0;

  function extend(order: Timed[], left: readonly Timed[], progress: Progress, delay: number): void {
    if (left.length === 0) {
      const { travel, late } = goHome(frame, progress, travelTime);
      if (late === 0 && travel + delay < bestCost) [best, bestCost] = [order, travel + delay];
      return;
    }
    steps += left.length;
    const options = left.map((slot) => ({ slot, next: advance(frame, progress, slot, travelTime) }));
    // What is too late even when it comes next only gets later, and everything left has to be reached.
    // But a break that is spent on the spot may be waited out nearer to it, after another stop.
    const mayCatchUp = progress.blocksPassed <= lastBreakOnTheSpot;
    const isDeadEnd = options.some(({ next }) => {
      const home = travelTime(next.at, base);
      const isLate = next.late > 0 || next.time + home > frame.until;
      return (
        (isLate && !(mayCatchUp && next.blocksPassed > progress.blocksPassed)) ||
        next.travel + home + delay >= bestCost
      );
    });
    if (isDeadEnd) return;
    for (const { slot, next } of options) {
      if (steps > MAX_STEPS || (anyWillDo && best)) return;
      if (next.late > 0) continue;
      const waited = next.time - slot.minutes - slot.from;
      const others = left.filter((other) => other !== slot);
      extend([...order, slot], others, next, delay + DELAY_WEIGHT * waited ** 2 * urgency(slot));
    }
  }

  extend([], slots, setOut(frame), 0);
  return best;
}

/** The narrower its hours, the more an outing minds a late start. */
const urgency = ({ from, until, minutes }: Slot) =>
  Math.min(1, (120 / Math.max(1, until - from - minutes)) ** 2);

import type { Frame } from "./frame";
import { travelMinutes } from "./hop";
import { advance, goHome, type Progress, setOut, type Slot } from "./timetable";

/** Enough to finish on any day that we plan. An order that merely fits is found early, if there is one. */
const MAX_STEPS = { best: 60_000, any: 3000 };
/** A step costs more on a day that a traveller has crammed past this many outings, so it gets fewer. */
const USUAL_SLOTS = 10;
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
  const lastBreakOnTheSpot = frame.blocks.findLastIndex(({ at }) => !at);
  const order: Timed[] = [];
  let best: Timed[] | undefined;
  let bestCost = Infinity;
  let steps = 0;
  const size = Math.max(USUAL_SLOTS, slots.length);
  const mostSteps = Math.max(size ** 2, MAX_STEPS[anyWillDo ? "any" : "best"] * (USUAL_SLOTS / size) ** 2);

  function extend(progress: Progress, delay: number): void {
    if (order.length === slots.length) {
      const { travel, late } = goHome(frame, progress);
      if (late > 0 || travel + delay >= bestCost) return;
      best = [...order];
      bestCost = travel + delay;
      return;
    }
    steps += slots.length - order.length;
    const options: { slot: Timed; next: Progress }[] = [];
    for (const slot of slots) {
      if (order.includes(slot)) continue;
      const next = advance(frame, progress, slot);
      const home = travelMinutes(next.at, frame.endsAt, frame.ride);
      // Prune if this outing is late even when it comes next, since it can only get later. The exception is a break
      // with no set place still ahead, which another order may spend nearer to the outing.
      const isLate = next.late > 0 || next.time + home > frame.until;
      const mayCatchUp =
        progress.blocksPassed <= lastBreakOnTheSpot && next.blocksPassed > progress.blocksPassed;
      if ((isLate && !mayCatchUp) || next.travel + home + delay >= bestCost) return;
      if (next.late === 0) options.push({ slot, next });
    }
    if (options.length > 3 && progress.blocksPassed > lastBreakOnTheSpot && isOverfull(options, frame))
      return;
    for (const { slot, next } of options) {
      if (steps > mostSteps || (anyWillDo && best)) return;
      const waited = next.time - slot.minutes - slot.from;
      order.push(slot);
      extend(next, delay + DELAY_WEIGHT * waited ** 2 * urgency(slot));
      order.pop();
    }
  }

  extend(setOut(frame), 0);
  return best;
}

/**
 * Whether those that must be over by some hour could not all be, in any order. Without this, a day that is just too
 * full is found out only by trying every order of it.
 */
function isOverfull(options: { slot: Slot; next: Progress }[], { ride }: Frame): boolean {
  const hops = options.map(({ slot: own }) => {
    let least = Infinity;
    for (const { slot } of options)
      if (slot !== own && slot.at && own.at) least = Math.min(least, travelMinutes(slot.at, own.at, ride));
    return least === Infinity ? 0 : least;
  });
  return options.some(({ slot: { until } }) => {
    let first = Infinity;
    let minutes = 0;
    for (const [index, { slot, next }] of options.entries()) {
      if (slot.until > until) continue;
      const hop = hops[index] ?? 0;
      first = Math.min(first, next.time - slot.minutes - hop);
      minutes += hop + slot.minutes;
    }
    return first + minutes > until;
  });
}

/** How much a late start matters to an outing, up to 1: the less slack in its hours, the more. */
const urgency = ({ from, until, minutes }: Slot) =>
  Math.min(1, (120 / Math.max(1, until - from - minutes)) ** 2);

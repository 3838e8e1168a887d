import { withApproaches } from "../day/approaches";
import { bestOrder } from "../day/best-order";
import { type Frame, minutesInto } from "../day/frame";
import { handOrderOf } from "../day/hand-order";
import { around, type Slot, slotOf, timed, type Timetable, timetable } from "../day/timetable";
import { type Draft, isFixed, minutesOf } from "../items";
import { RefusedEdit } from "./refused-edit";
import { DAY_MINUTES, formatDate } from "../basics/time";
import type { Item } from "../trip";

export type DraftSlot = Slot & { draft: Draft };
/** A day after an edit. `late` is above 0 where the edit breaks a limit, which the checker will name. */
export type Fit = Timetable<DraftSlot> & {
  frame: Frame;
  fixed: Item[];
  /** The frame, with the time of what is fixed and the order set by hand. */
  limits: Frame;
};

export const draftSlot = (draft: Draft, minutes: number): DraftSlot => ({ ...slotOf(draft, minutes), draft });
const freeSlot = (item: Item) => draftSlot(item, minutesOf(item));
const unsuited = ({ draft: { suits: _suits, ...draft }, minutes }: DraftSlot) => draftSlot(draft, minutes);

/** No earlier than it is now, so that an edit moves only what is in its way. */
function settledSlot(item: Item, frame: Frame): DraftSlot {
  const slot = freeSlot(item);
  const start = minutesInto(frame.date, item.start);
  return { ...slot, from: start, until: Math.max(slot.until, start + slot.minutes) };
}

const limitsOf = (frame: Frame, outings: readonly Item[]): Frame => ({
  ...around(frame, outings.filter(isFixed)),
  order: handOrderOf(outings),
});

function fit(
  frame: Frame,
  outings: readonly Item[],
  slots: readonly DraftSlot[],
  limits = limitsOf(frame, outings),
): Fit {
  return { frame, fixed: outings.filter(isFixed), limits, ...timetable(limits, slots) };
}

const floating = (outings: readonly Item[]) => outings.filter((item) => !isFixed(item));
const leastBad = (fits: Fit[]) =>
  fits.reduce((a, b) => ((b.late - a.late || b.travel - a.travel) < 0 ? b : a));

/** The first attempt that keeps every limit, or else the one that breaks them least. */
function firstThatFits(attempts: (() => Fit | undefined)[]): Fit {
  const failed: Fit[] = [];
  for (const attempt of attempts) {
    const result = attempt();
    if (result?.late === 0) return result;
    if (result) failed.push(result);
  }
  return leastBad(failed);
}

function reordered(frame: Frame, outings: readonly Item[], slots: readonly DraftSlot[]): Fit | undefined {
  const order = bestOrder(limitsOf(frame, outings), slots);
  return order && fit(frame, outings, order);
}

/** Keeps the times that can be kept, then at least the order, then at least the outings. */
export function fitAsIs(frame: Frame, outings: readonly Item[]): Fit {
  const movable = floating(outings);
  return firstThatFits([
    () =>
      fit(
        frame,
        outings,
        movable.map((item) => settledSlot(item, frame)),
      ),
    () => fit(frame, outings, movable.map(freeSlot)),
    () => reordered(frame, outings, movable.map(freeSlot)),
  ]);
}

/** Puts a newcomer where it adds the least travel and disturbs the least. */
export function fitAnywhere(frame: Frame, outings: readonly Item[], newcomer: DraftSlot): Fit {
  const settled = floating(outings).map((item) => settledSlot(item, frame));
  const free = floating(outings).map(freeSlot);
  const among = (slots: DraftSlot[], slot: DraftSlot) =>
    leastBad(
      Array.from({ length: slots.length + 1 }, (_, at) => fit(frame, outings, slots.toSpliced(at, 0, slot))),
    );
  return firstThatFits([
    () => among(settled, newcomer),
    () => among(free, newcomer),
    () => reordered(frame, outings, [...free, newcomer]),
    () => (newcomer.draft.meal ? undefined : among(free, unsuited(newcomer))),
  ]);
}

/** Puts a newcomer at a position in the day, whatever that breaks. */
export function fitAt(frame: Frame, outings: readonly Item[], newcomer: DraftSlot, position: number): Fit {
  const inOrder = (slot: DraftSlot, slotFor: (item: Item) => DraftSlot) => {
    let notBefore = 0;
    const slots = [...outings.slice(0, position), slot, ...outings.slice(position)].flatMap((entry) => {
      if ("kind" in entry && isFixed(entry)) {
        notBefore = minutesInto(frame.date, entry.end);
        return [];
      }
      const next = "kind" in entry ? slotFor(entry) : entry;
      return [{ ...next, from: Math.max(next.from, notBefore) }];
    });
    return fit(frame, outings, slots, around(frame, outings.filter(isFixed)));
  };
  return firstThatFits([
    () => inOrder(newcomer, freeSlot),
    () => inOrder(unsuited(newcomer), freeSlot),
    () => inOrder(unsuited(newcomer), (item) => (item.meal ? freeSlot(item) : unsuited(freeSlot(item)))),
  ]);
}

export function itemsOf({ frame, fixed, times }: Fit): Item[] {
  const spilt = times.find(({ start }) => start >= DAY_MINUTES);
  if (spilt) {
    throw new RefusedEdit(
      `There is no room on ${formatDate(frame.date)}: ${spilt.slot.draft.title} would start after midnight. Remove something first, or choose another day.`,
    );
  }
  const moved = times.map(({ slot, start }) => timed(slot.draft, frame, start, slot.minutes));
  return withApproaches(frame, [...fixed, ...moved]);
}

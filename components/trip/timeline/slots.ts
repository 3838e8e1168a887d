import type { AgendaDay } from "@/lib/trip/day/agenda";
import type { Item } from "@/lib/trip/trip";

/** A place to put an item: before another, or at the end of a day. */
export type DropSlot = { day: AgendaDay; before?: Item };

/** Every place for an item, in order, and the one among them that leaves it where it is. */
export function slotsFor(days: AgendaDay[], held: Item): { slots: DropSlot[]; home: number } {
  const all = days.flatMap((day): DropSlot[] => [
    ...day.entries.filter(({ phase }) => phase === "start").map(({ item }) => ({ day, before: item })),
    { day },
  ]);
  const home = all.findIndex(({ before }) => before?.id === held.id);
  return { slots: all.filter((_, index) => index !== home), home };
}

/** Where a key takes the item next. Up and down go by one place, left and right by a day. */
export function slotAfterKey(slots: DropSlot[], index: number, key: string): number | undefined {
  const day = slots[index]?.day;
  const first = slots.findIndex((slot) => slot.day === day);
  const last = slots.findLastIndex((slot) => slot.day === day);
  const moves = new Map([
    ["ArrowUp", index - 1],
    ["ArrowDown", index + 1],
    ["ArrowLeft", first - 1],
    ["ArrowRight", last + 1],
  ]);
  const next = moves.get(key);
  return next === undefined || slots[next] ? next : index;
}

import type { DropSlot } from "./slots";

const SCROLL_EDGE_PX = 56;

export const dayElement = (within: Element | null, key: string) =>
  within?.querySelector<HTMLElement>(`[data-day="${key}"]`);

export const itemElement = (within: Element | null, id: string) =>
  within?.querySelector<HTMLElement>(`[data-item="${CSS.escape(id)}"]`);

export const slotElement = (within: Element | null, { day, before }: DropSlot) =>
  before ? itemElement(within, before.id) : dayElement(within, day.key)?.querySelector("[data-day-end]");

/** The key of the day that is at a height on the screen, or was the last before it. */
export function dayAt(within: Element, y: number): string | undefined {
  const days = [...within.querySelectorAll<HTMLElement>("[data-day]")];
  return days.findLast((day) => day.getBoundingClientRect().top <= y)?.dataset.day;
}

/** The index of the slot that is nearest to a height on the screen. */
export function slotAt(scroller: Element, slots: DropSlot[], y: number): number {
  const key = dayAt(scroller, y) ?? slots[0]?.day.key;
  const distances = slots.map((slot) =>
    slot.day.key === key
      ? Math.abs((slotElement(scroller, slot)?.getBoundingClientRect().top ?? Infinity) - y)
      : Infinity,
  );
  return distances.indexOf(Math.min(...distances));
}

/** Reports the pointer's height on every frame, and scrolls while it is near an edge, until it is stopped. */
export function followPointer(
  scroller: Element,
  pointer: { y: number },
  onFrame: (y: number) => void,
): () => void {
  let frame = requestAnimationFrame(function step() {
    const { top, bottom } = scroller.getBoundingClientRect();
    const above = Math.max(0, top + SCROLL_EDGE_PX - pointer.y);
    const below = Math.max(0, pointer.y - bottom + SCROLL_EDGE_PX);
    scroller.scrollBy(0, (below - above) / 4);
    onFrame(pointer.y);
    frame = requestAnimationFrame(step);
  });
  return () => cancelAnimationFrame(frame);
}

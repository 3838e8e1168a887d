import type { Slot } from "./slots";

export const dayElement = (within: Element | null, key: string) =>
  within?.querySelector<HTMLElement>(`[data-day="${key}"]`);

export const itemElement = (within: Element | null, id: string) =>
  within?.querySelector<HTMLElement>(`[data-item="${CSS.escape(id)}"]`);

export const slotElement = (within: Element | null, { day, before }: Slot) =>
  before ? itemElement(within, before.id) : dayElement(within, day.key)?.querySelector("[data-day-end]");

/** The key of the day that is at a height on the screen, or was the last before it. */
export function dayAt(within: Element, y: number): string | undefined {
  const days = [...within.querySelectorAll<HTMLElement>("[data-day]")];
  return days.findLast((day) => day.getBoundingClientRect().top <= y)?.dataset.day;
}

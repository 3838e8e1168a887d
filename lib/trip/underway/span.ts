import { epochMs } from "../time";
import type { Trip } from "../trip";

/** When a trip begins and ends, in milliseconds since 1970. */
export type Span = { starts: number; ends: number };

/** The evening before an early flight is when its time and reference are wanted. */
const LEAD_MS = 18 * 3_600_000;

export function spanOf({ items }: Trip): Span | undefined {
  if (items.length === 0) return undefined;
  return {
    starts: Math.min(...items.map(({ start }) => epochMs(start))),
    ends: Math.max(...items.map(({ end }) => epochMs(end))),
  };
}

export const isUnderWay = (span: Span | undefined, now: number) =>
  span !== undefined && span.starts - LEAD_MS <= now && now < span.ends;

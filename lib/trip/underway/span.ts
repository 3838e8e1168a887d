import type { State } from "../state";
import { epochMs } from "../basics/time";

/** When a trip begins and ends, in milliseconds since 1970. */
export type TripSpan = { starts: number; ends: number };

export type DatedThread = { id: string; title: string; span: TripSpan };

/** The evening before an early flight is when its time and reference are wanted. */
const LEAD_MS = 18 * 3_600_000;

const instantOf = (time: unknown) => (typeof time === "string" ? epochMs(time) : NaN);

/** Of a thread's state, which need not have been checked: an outside backend may keep anything there. */
export function spanIn(state: unknown): TripSpan | undefined {
  const items: unknown = (state as State | undefined)?.trip?.items;
  if (!Array.isArray(items)) return undefined;
  const starts = items.reduce<number>((first, item) => Math.min(first, instantOf(item?.start)), Infinity);
  const ends = items.reduce<number>((last, item) => Math.max(last, instantOf(item?.end)), -Infinity);
  return Number.isFinite(starts + ends) ? { starts, ends } : undefined;
}

export const isUnderWay = (span: TripSpan | undefined, now: number) =>
  span !== undefined && span.starts - LEAD_MS <= now && now < span.ends;

import { Temporal } from "temporal-polyfill";
import type { State } from "@/lib/trip/state";
import { epochMs } from "@/lib/trip/basics/time";

/** A trip under way is planned as of three hours before it began, so it is not refused or shifted as past. */
export function planningTime({ brief, trip }: State, now: Temporal.ZonedDateTime, next = brief) {
  const start = trip?.items[0]?.start;
  const keepsDates = next?.departDate === brief?.departDate && next?.window?.from === brief?.window?.from;
  if (!start || !keepsDates || epochMs(start) >= now.epochMilliseconds) return now;
  return Temporal.ZonedDateTime.from(start, { offset: "use" }).subtract({ hours: 3 });
}

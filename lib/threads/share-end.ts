import { sql } from "@/lib/db/sql";
import type { State } from "@/lib/trip/state";
import { addDays, localDate } from "@/lib/trip/basics/time";
import { readTripState } from "./log/state";
import type { LogAt } from "./thread";

/** The midnight, in UTC, that comes `days` whole days after the trip's last date, or after `from` if that is later. */
export function endAfter({ brief, trip }: State, days: number, from = "1970-01-01"): Date {
  const dates = trip?.items.map(({ end }) => localDate(end)) ?? [brief?.returnDate ?? from];
  const last = dates.reduce((a, b) => (b > a ? b : a), from);
  return new Date(`${addDays(last, days + 1)}T00:00:00Z`);
}

/**
 * For a share link past its end date: extends it if the trip has since moved later, and otherwise revokes it. This runs
 * before a thread is read or changed, so new dates never bring an expired link back.
 */
export async function extendOrEndShare(log: LogAt, days: number): Promise<boolean> {
  const end = endAfter(await readTripState(log), days);
  await sql`
    UPDATE "Thread" SET "shareEnds" = ${end}, "shareToken" = CASE WHEN ${end}::timestamptz > now() THEN "shareToken" END
    WHERE key = ${log.key} AND "shareEnds" <= now()`;
  return end.getTime() > Date.now();
}

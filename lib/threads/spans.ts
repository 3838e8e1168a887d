import { sql } from "@/lib/db/sql";
import { type DatedThread, spanIn } from "@/lib/trip/underway/span";
import { readState } from "./log/state";
import type { LogAt } from "./thread";

const MOST_READ_AT_ONCE = 20;
const MOST_LISTED = 10;

/** A trip's dates are in its log. They are copied to the thread's row when asked for, so that no edit pays for them. */
async function refreshSpans(ownerId: string): Promise<void> {
  const changed = await sql<LogAt>`
    SELECT key, revision FROM (
      SELECT key FROM "Thread" WHERE "ownerId" = ${ownerId}
      UNION ALL SELECT "threadKey" FROM "Member" WHERE "userId" = ${ownerId}
    ) held JOIN "Thread" USING (key) WHERE "spanRevision" <> revision
    ORDER BY "updatedAt" DESC LIMIT ${MOST_READ_AT_ONCE}`;
  for (const log of changed) {
    const span = spanIn(await readState(log));
    await sql`
      UPDATE "Thread" SET "spanRevision" = ${log.revision},
        "tripStarts" = ${span && new Date(span.starts)}, "tripEnds" = ${span && new Date(span.ends)}
      WHERE key = ${log.key}`;
  }
}

/** The visitor's trips that have not ended, the soonest first. */
export async function comingTrips(ownerId: string, now = new Date()): Promise<DatedThread[]> {
  await refreshSpans(ownerId);
  const rows = await sql<{ id: string; title: string; tripStarts: Date; tripEnds: Date }>`
    SELECT held.id, title, "tripStarts", "tripEnds" FROM (
      SELECT key, id FROM "Thread" WHERE "ownerId" = ${ownerId}
      UNION ALL SELECT "threadKey", "threadId" FROM "Member" WHERE "userId" = ${ownerId}
    ) held JOIN "Thread" USING (key) WHERE "tripEnds" > ${now}
    ORDER BY "tripStarts", "updatedAt" DESC LIMIT ${MOST_LISTED}`;
  return rows.map(({ id, title, tripStarts, tripEnds }) => ({
    id,
    title,
    span: { starts: tripStarts.getTime(), ends: tripEnds.getTime() },
  }));
}

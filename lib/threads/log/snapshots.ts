import { setImmediate } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { sql } from "@/lib/db/sql";
import { perProcess } from "@/lib/per-process";
import type { LogAt } from "../thread";
import { type Row, type Snapshot, snapshotAfter } from "./row";

export type NumberedSnapshot = Snapshot & { number: number };
type Known = { revision: number; snapshot?: NumberedSnapshot };

/** Caches each thread's last two snapshots, since a page that catches up after an edit needs the earlier one. */
const recent = perProcess(
  "snapshots",
  () =>
    new LRUCache<string, Known[]>({
      max: 1000,
      maxSize: 16 << 20,
      sizeCalculation: (known) => known.reduce((sum, { snapshot }) => sum + (snapshot?.json.length ?? 0), 1),
    }),
);

/** Our last snapshot at or before `revision`, from the last whole one and the patches since. */
export async function readSnapshot({ key, revision }: LogAt): Promise<NumberedSnapshot | undefined> {
  const readings = recent.get(key) ?? [];
  const known = readings.find((reading) => reading.revision <= revision) ?? { revision: 0 };
  let { snapshot } = known;
  if (known.revision === revision) return snapshot;
  const rows = await sql<Row & { number: number }>`
    SELECT number, kind, json, "undoDepth" FROM "Event"
    WHERE "threadKey" = ${key} AND kind IN ('snapshot', 'patch') AND number <= ${revision}
      AND number >= greatest(${known.revision + 1}, (
        SELECT max(number) FROM "Event" WHERE "threadKey" = ${key} AND kind = 'snapshot' AND number <= ${revision}))
    ORDER BY number`;
  for (const row of rows) {
    snapshot = { ...snapshotAfter(snapshot, row), number: row.number };
    // Each patch copies the whole snapshot, which on the longest trip is a megabyte.
    if (snapshot.patches % 50 === 49) await setImmediate();
  }
  recent.set(key, [{ revision, snapshot }, ...readings].sort((a, b) => b.revision - a.revision).slice(0, 2));
  return snapshot;
}

/** What undoing goes back to: the last snapshot that had only `undoDepth` changes behind it. */
export async function readSnapshotAtDepth({ key, revision }: LogAt, undoDepth: number) {
  const [row] = await sql<{ number: number | null }>`
    SELECT max(number) AS number FROM "Event"
    WHERE "threadKey" = ${key} AND "undoDepth" = ${undoDepth} AND number <= ${revision}`;
  return readSnapshot({ key, revision: row?.number ?? 0 });
}

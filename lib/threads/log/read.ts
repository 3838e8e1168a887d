import { setImmediate } from "node:timers/promises";
import { sql } from "@/lib/db/sql";
import type { LogAt } from "../thread";
import { type Row, type Snapshot, snapshotAfter, type WireEvent } from "./row";
import { readSnapshot } from "./snapshots";

const PAGE_ROWS = 500;
const PAGE_BYTES = 512 * 1024;

export type NumberedRow = Row & { number: number };
type Only = { kind?: Row["kind"]; types?: string[] };

/** The rows after number `after`, up to `revision`, a bounded page at a time. */
export async function* readRows({ key, revision }: LogAt, after: number, { kind, types }: Only = {}) {
  while (after < revision) {
    const page = await sql<NumberedRow & { bytes: number }>`
      SELECT * FROM (
        SELECT *, (sum(octet_length(json)) OVER (ORDER BY number))::int AS bytes FROM (
          SELECT number, type, kind, json, "undoDepth", opaque FROM "Event"
          WHERE "threadKey" = ${key} AND number > ${after} AND number <= ${revision}
            AND (${kind}::text IS NULL OR kind = ${kind}) AND (${types}::text[] IS NULL OR type = ANY (${types}))
          ORDER BY number LIMIT ${PAGE_ROWS}
        ) next
      ) page WHERE bytes - octet_length(json) < ${PAGE_BYTES} ORDER BY number`;
    const last = page.at(-1);
    if (!last) return;
    yield page.map(({ bytes: _, ...row }): NumberedRow => row);
    if (page.length < PAGE_ROWS && last.bytes < PAGE_BYTES) return;
    after = last.number;
  }
}

/** The events after number `after` as they are sent, each snapshot whole again, a bounded batch at a time. */
export async function* readEvents(log: LogAt, after: number): AsyncGenerator<WireEvent[]> {
  let snapshot: Snapshot | undefined;
  for await (const page of readRows(log, after)) {
    const batch: WireEvent[] = [];
    let length = 0;
    for (const row of page) {
      if (length >= PAGE_BYTES) {
        yield batch.splice(0);
        length = 0;
        // Yields to other requests, since one page of patches can expand to a hundred megabytes.
        await setImmediate();
      }
      let { json } = row;
      if (row.kind === "patch") snapshot ??= await readSnapshot({ key: log.key, revision: row.number - 1 });
      if (row.kind === "patch" || row.kind === "snapshot")
        ({ json } = snapshot = snapshotAfter(snapshot, row));
      batch.push({ type: row.type, json });
      length += json.length;
    }
    yield batch;
  }
}

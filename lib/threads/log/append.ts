import { sql } from "@/lib/db/sql";
import { SEARCHED_CHARACTERS } from "../search";
import { titleColumns } from "../title";
import type { Row } from "./row";

export const LEASE_SECONDS = 10;

/** About what a row's other columns and its index entries take. */
export const ROW_BYTES = 150;

export type Append = {
  key: string;
  /** The revision that these events follow, and the lease that the writer holds, if any. Both must still stand. */
  after: number;
  lease?: string;
  rows: Row[];
  /** These events open a run, which then has this lease. */
  opens?: { runId: string; request: string; lease: string };
  /** These events end the live run. */
  closes?: boolean;
  /** Used only while neither a model nor the traveller has named the thread. */
  title?: string;
  searchText?: string;
};

const bytesOf = (rows: Row[]) =>
  rows.reduce(
    (sum, { json, opaque }) => sum + ROW_BYTES + Buffer.byteLength(json) + (opaque?.length ?? 0),
    0,
  );

/**
 * The only write to any log. One statement serves many threads, renews their leases, and takes each append whole
 * or not at all. Returns the keys of the threads that took theirs.
 */
export async function append(appends: Append[]): Promise<Set<string>> {
  const threads = appends.map(({ key, after, lease, rows, opens, closes, title, searchText }) => ({
    key,
    after,
    lease,
    closes,
    searchText,
    count: rows.length,
    bytes: bytesOf(rows) + Buffer.byteLength(searchText ?? ""),
    runId: opens?.runId,
    request: opens?.request,
    newLease: opens?.lease,
    ...(title && titleColumns(title)),
  }));
  const events = appends.flatMap(({ key, after, rows }) =>
    rows.map((row, index) => ({ ...row, json: undefined, key, number: after + index + 1 })),
  );
  // The events go as lines of text, which avoids escaping JSON inside JSON. Serialised JSON has no line breaks.
  const lines = appends.flatMap(({ rows }) => rows.map(({ json }) => json)).join("\n");
  const taken = await sql<{ key: string }>`
    WITH taken AS (
      UPDATE "Thread" old SET
        revision = new.after + new.count,
        "runId" = CASE WHEN new.closes THEN NULL ELSE coalesce(new."runId", old."runId") END,
        "runRequest" = CASE WHEN new.closes THEN NULL ELSE coalesce(new.request, old."runRequest") END,
        lease = CASE WHEN new.closes THEN NULL ELSE coalesce(new."newLease", old.lease) END,
        "leaseUntil" = CASE WHEN new.closes THEN NULL ELSE now() + make_interval(secs => ${LEASE_SECONDS}) END,
        attempts = CASE WHEN new.closes THEN 0 ELSE old.attempts END,
        bytes = old.bytes + new.bytes,
        title = coalesce(CASE WHEN old."namedBy" = 'state' THEN new.title END, old.title),
        "searchTitle" = coalesce(CASE WHEN old."namedBy" = 'state' THEN new."searchTitle" END, old."searchTitle"),
        "searchText" = coalesce(right(old."searchText" || ' ' || new."searchText", ${SEARCHED_CHARACTERS}), old."searchText"),
        "updatedAt" = CASE WHEN new.closes OR new.lease IS NULL THEN now() ELSE old."updatedAt" END
      FROM json_to_recordset(${JSON.stringify(threads)}) AS new (
        key uuid, after int, lease text, count int, "runId" text, request text, "newLease" text, closes bool,
        bytes int, title text, "searchTitle" text, "searchText" text)
      WHERE old.key = ANY (${appends.map(({ key }) => key)}) AND old.key = new.key
        AND old.revision = new.after AND old.lease IS NOT DISTINCT FROM new.lease
      RETURNING old.key
    ), written AS (
      INSERT INTO "Event" ("threadKey", number, type, kind, "undoDepth", opaque, json)
      SELECT *
      FROM ROWS FROM (
        json_to_recordset(${JSON.stringify(events)})
          AS (key uuid, number int, type text, kind text, "undoDepth" int, opaque text),
        unnest(string_to_array(${lines}, chr(10)))
      ) AS event (key, number, type, kind, "undoDepth", opaque, json)
      WHERE key IN (SELECT key FROM taken)
    )
    SELECT key FROM taken`;
  return new Set(taken.map(({ key }) => key));
}

export const appendOne = async (one: Append): Promise<boolean> => (await append([one])).size > 0;

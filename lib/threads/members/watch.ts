import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "@/lib/db/sql";
import { perProcess } from "@/lib/per-process";
import type { FoundThread } from "../thread";

const LOOK_EVERY_MS = 500;
/** Shorter than the idle timeouts of common proxies. */
const LONGEST_WAIT_MS = 25_000;

type Seen = { key: string; revision: number; members: string[] };

const watching = perProcess<{ keys: Set<string>; next?: Promise<Map<string, Seen>> }>("watching", () => ({
  keys: new Set(),
}));

/** All the pages that wait on this instance share one statement. */
async function lookSoon(key: string): Promise<Seen | undefined> {
  watching.keys.add(key);
  watching.next ??= sleep(LOOK_EVERY_MS).then(async () => {
    const keys = [...watching.keys];
    Object.assign(watching, { keys: new Set(), next: undefined });
    const rows = await sql<Seen>`
      SELECT key, revision, ARRAY(SELECT id::text FROM "Member" WHERE "threadKey" = key) AS members
      FROM "Thread" WHERE key = ANY (${keys})`;
    return new Map(rows.map((row) => [row.key, row]));
  });
  return (await watching.next).get(key);
}

/**
 * Yields nothing but `{news}` as JSON: true as soon as the log has passed `after` or is no longer the visitor's, and
 * false after a while. It needs no LISTEN, so it works across instances and behind a pooler.
 */
export async function* watch(
  { key, revision, memberId }: FoundThread,
  after: number,
): AsyncGenerator<string> {
  const until = Date.now() + LONGEST_WAIT_MS;
  let news = revision > after;
  while (!news && Date.now() < until) {
    const seen = await lookSoon(key);
    news = !seen || seen.revision > after || (memberId !== null && !seen.members.includes(memberId));
    // Only at a yield can a generator learn that its reader has gone.
    yield "";
  }
  yield JSON.stringify({ news });
}

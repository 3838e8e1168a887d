import { sql } from "@/lib/db/sql";
import { Refusal } from "@/lib/http/refusal";
import { searchable } from "./search";

const PAGE = 50;
const FIRST_PAGE = "9999999999999_ffffffff-ffff-ffff-ffff-ffffffffffff";
const CURSOR = /^(\d{1,13})_([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$/;

export type ThreadList = { threads: { id: string; title: string; updatedAt: string }[]; next?: string };

/** Newest first. Every word of `q` must occur in the title or in the traveller's messages. */
export async function listThreads(
  ownerId: string,
  { q, cursor }: { q?: string; cursor?: string } = {},
): Promise<ThreadList> {
  const [, time, key] = CURSOR.exec(cursor || FIRST_PAGE) ?? [];
  if (!key) throw new Refusal("invalid_request", "cursor: Expected the `next` of an earlier page");
  const words = searchable(q ?? "")
    .split(/\s+/)
    .filter(Boolean);
  const patterns = words.map((word) => `%${word.replace(/[\\%_]/g, "\\$&")}%`);
  const rows = await sql<{ key: string; id: string; title: string; updatedAt: Date }>`
    SELECT key, id, title, "updatedAt" FROM "Thread"
    WHERE "ownerId" = ${ownerId} AND ("updatedAt", key) < (${new Date(Number(time))}, ${key})
      AND "searchTitle" || ' ' || "searchText" LIKE ALL (${patterns}::text[])
    ORDER BY "updatedAt" DESC, key DESC LIMIT ${PAGE + 1}`;
  const last = rows.length > PAGE ? rows[PAGE - 1] : undefined;
  return {
    threads: rows
      .slice(0, PAGE)
      .map(({ id, title, updatedAt }) => ({ id, title, updatedAt: updatedAt.toISOString() })),
    ...(last && { next: `${last.updatedAt.getTime()}_${last.key}` }),
  };
}

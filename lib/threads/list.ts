import { sql } from "@/lib/db/sql";
import { Refusal } from "@/lib/http/refusal";
import { searchable, SEARCHED_CHARACTERS } from "./search";

const PAGE = 50;
const MOST_WORDS = 50;
const FIRST_PAGE = "9999999999999_ffffffff-ffff-ffff-ffff-ffffffffffff";
const CURSOR = /^(\d{1,13})_([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$/;

/** `memberId` is the visitor's own, in a thread that they have joined. */
type Listed = { id: string; title: string; updatedAt: string; memberId?: string };
export type ThreadList = { threads: Listed[]; next?: string };

type Position = { updatedAt: Date; key: string };
type Row = Position & { id: string; title: string; memberId: string | null };

/** The next threads that match, within a stretch of the list that is quick to search, and where that stretch ended. */
async function searchFrom(ownerId: string, from: Position, patterns: string[], wanted: number) {
  const rows = await sql<Row & { matches: boolean; isLast: boolean }>`
    SELECT key, id, "memberId", title, "updatedAt", matches, "isLast" FROM (
      SELECT *, "searchTitle" || ' ' || "searchText" LIKE ALL (${patterns}::text[]) AS matches,
        searched >= ${SEARCHED_CHARACTERS} AS "isLast"
      FROM (
        SELECT *, octet_length("searchText") AS size,
          sum(octet_length("searchText")) OVER (ORDER BY "updatedAt" DESC, key DESC) AS searched
        FROM (
          SELECT key, id, NULL::uuid AS "memberId", title, "updatedAt", "searchTitle", "searchText"
          FROM "Thread" WHERE "ownerId" = ${ownerId}
          UNION ALL SELECT key, "threadId", member.id, title, "updatedAt", "searchTitle", "searchText"
          FROM "Member" member JOIN "Thread" ON key = "threadKey" WHERE "userId" = ${ownerId}
        ) held WHERE ("updatedAt", key) < (${from.updatedAt}, ${from.key})
      ) listed WHERE searched - size < ${SEARCHED_CHARACTERS} ORDER BY "updatedAt" DESC, key DESC OFFSET 0
    ) stretch WHERE matches OR "isLast" LIMIT ${wanted}`;
  return { found: rows.filter(({ matches }) => matches), end: rows.find(({ isLast }) => isLast) };
}

/** Newest first. Every word of `q` must occur in the title or in the traveller's messages. */
export async function listThreads(
  ownerId: string,
  { q, cursor }: { q?: string; cursor?: string } = {},
): Promise<ThreadList> {
  const [, time, key] = CURSOR.exec(cursor || FIRST_PAGE) ?? [];
  if (!key) throw new Refusal("invalid_request", "cursor: Expected the `next` of an earlier page");
  const words = [...new Set(searchable(q ?? "").match(/\S+/g))];
  if (words.length > MOST_WORDS)
    throw new Refusal("invalid_request", `q: Expected at most ${MOST_WORDS} words`);
  const patterns = words.map((word) => `%${word.replace(/[\\%_]/g, "\\$&")}%`);
  const rows: Row[] = [];
  let from: Position | undefined = { updatedAt: new Date(Number(time)), key };
  while (from && rows.length <= PAGE) {
    const { found, end } = await searchFrom(ownerId, from, patterns, PAGE + 1 - rows.length);
    rows.push(...found);
    from = end;
  }
  const last = rows.length > PAGE ? rows[PAGE - 1] : undefined;
  return {
    threads: rows.slice(0, PAGE).map(({ id, title, updatedAt, memberId }) => ({
      id,
      title,
      updatedAt: updatedAt.toISOString(),
      ...(memberId && { memberId }),
    })),
    ...(last && { next: `${last.updatedAt.getTime()}_${last.key}` }),
  };
}

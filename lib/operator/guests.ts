import { createOneTimeLink, ONE_TIME_LINK_DAYS } from "@/lib/auth/recovery";
import { sql } from "@/lib/db/sql";
import { StartRefused } from "@/lib/settings";
import { searchable } from "@/lib/threads/search";
import { count } from "@/lib/trip/wording/words";

const MOST_GUESTS = 20;
const MOST_TITLES = 5;

type Found = { ownerId: string; titles: string[]; trips: number; changed: Date };

/** Strips control characters, so that a guest's title cannot send escape sequences to the terminal. */
const printable = (title: string) => title.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ");

/** The guests with a trip that `clue` describes: words of its title or messages, its address, or its share link. */
export async function findGuest(clue: string): Promise<string> {
  const words = searchable(clue).split(/\s+/).filter(Boolean);
  const name = /\/[ts]\/([^/?#\s]+)/.exec(clue)?.[1] ?? clue.trim();
  const found = await sql<Found>`
    SELECT "ownerId", array_agg(title ORDER BY matches DESC, "updatedAt" DESC) AS titles,
      count(*)::int AS trips, max("updatedAt") AS changed
    FROM (
      SELECT "ownerId", title, "updatedAt", id = ${name} OR coalesce("shareToken" = ${name}, false) OR NOT EXISTS (
        SELECT FROM unnest(${words}::text[]) word WHERE strpos("searchTitle" || ' ' || "searchText", word) = 0
      ) AS matches FROM "Thread"
    ) thread
    GROUP BY "ownerId" HAVING bool_or(matches) ORDER BY changed DESC LIMIT ${MOST_GUESTS + 1}`;
  if (found.length === 0) throw new StartRefused("--find-guest: no guest has a trip that matches.");

  const guests = found
    .slice(0, MOST_GUESTS)
    .map(({ ownerId, titles, trips, changed }) =>
      [
        `${ownerId}  ${count(trips, "trip")}, last changed ${changed.toISOString().slice(0, 10)}`,
        ...titles.slice(0, MOST_TITLES).map((title) => `  ${printable(title)}`),
      ].join("\n"),
    );
  const more = found.length > MOST_GUESTS ? ["There are more. Give more words."] : [];
  return [...guests, ...more, "Once you are sure who is asking, run --let-in with their id."].join("\n\n");
}

export async function letIn(ownerId: string): Promise<string> {
  const url = await createOneTimeLink(ownerId.trim());
  if (!url) throw new StartRefused("--let-in: there is no guest with that id. --find-guest prints the ids.");
  return `Send the guest this link. It opens their trips for whoever has it, once, within ${ONE_TIME_LINK_DAYS} days.\n\n${url}`;
}

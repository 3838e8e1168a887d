import { titleFromState } from "@/lib/bridge/title";
import { sql } from "@/lib/db/sql";
import { storable } from "@/lib/db/text";
import type { Transcript } from "@/lib/transcript/transcript";
import { travellersMessages } from "./conversation";
import { searchable } from "./search";
import type { FoundThread } from "./thread";

export const titleOf = (transcript: Transcript): string =>
  titleFromState(transcript.state, travellersMessages(transcript)[0]?.text);

export function titleColumns(given: string) {
  const title = storable(given).replace(/\s+/g, " ").trim();
  return { title, searchTitle: searchable(title) };
}

/** A model names a thread only while nobody else has; the traveller always may. */
export async function nameThread(
  { key }: FoundThread,
  title: string,
  namedBy: "model" | "traveller",
): Promise<void> {
  const columns = titleColumns(title);
  await sql`
    UPDATE "Thread" SET title = ${columns.title}, "searchTitle" = ${columns.searchTitle}, "namedBy" = ${namedBy}
    WHERE key = ${key} AND ("namedBy" = 'state' OR ${namedBy === "traveller"})`;
}

import { sql } from "@/lib/db/sql";
import { Refusal } from "@/lib/http/refusal";
import type { EventOf } from "@/lib/transcript/transcript";
import { readConversation, travellersMessages } from "./conversation";
import { insertThread, threadExists } from "./create";
import { readHistory } from "./history";
import { appendOne, ROW_BYTES } from "./log/append";
import { readRows } from "./log/read";
import { endsRun, type Row } from "./log/row";
import { checkQuota } from "./quota";
import { searchTextOf } from "./search";
import { deleteThread, type LogAt, requireThread, type FoundThread, type ThreadName } from "./thread";
import { titleOf } from "./title";

async function logBefore(original: FoundThread, messageId: string): Promise<LogAt> {
  const { transcript, runStarts } = await readConversation(original);
  const message = travellersMessages(transcript).find(({ id }) => id === messageId);
  const revision = runStarts.get(message?.runId ?? "");
  if (revision !== undefined) return { key: original.key, revision };
  throw new Refusal("not_found", "copyOf.beforeMessageId: That thread has no such message of yours.");
}

async function bytesOf({ key, revision }: LogAt): Promise<number> {
  const [row] = await sql<{ bytes: number | null }>`
    SELECT sum(octet_length(json) + ${ROW_BYTES})::float8 AS bytes FROM "Event"
    WHERE "threadKey" = ${key} AND number <= ${revision}`;
  return row?.bytes ?? 0;
}

function renamed(row: Row, threadId: string): Row {
  if (row.type !== "RUN_STARTED" && row.type !== "RUN_FINISHED") return row;
  const event = { ...(JSON.parse(row.json) as EventOf<"RUN_STARTED" | "RUN_FINISHED">), threadId };
  if (event.type === "RUN_STARTED" && event.input) event.input.threadId = threadId;
  return { ...row, json: JSON.stringify(event) };
}

/** In pages, so that other requests get their turns, and in whole runs, so that a crash leaves a sound log. */
async function copyLog(from: LogAt, { key, id, ownerId }: FoundThread): Promise<void> {
  const { transcript } = await readHistory(from);
  const waiting: Row[] = [];
  let after = 0;
  for await (const page of readRows(from, 0)) {
    // Checked for each page, since other copies may be using up the quota meanwhile.
    await checkQuota(ownerId);
    waiting.push(...page.map((row) => renamed(row, id)));
    const rows = waiting.splice(0, waiting.findLastIndex(endsRun) + 1);
    const names = after + rows.length === from.revision && {
      title: titleOf(transcript),
      searchText: searchTextOf(travellersMessages(transcript)),
    };
    if (!(await appendOne({ key, after, rows, ...names }))) throw threadExists();
    after += rows.length;
  }
}

/** Logs never branch, so a message is edited by sending it in a copy of all that came before it. */
export async function copyThread(
  name: ThreadName,
  source: { threadId: string; beforeMessageId: string },
): Promise<FoundThread> {
  const original = await requireThread({ ownerId: name.ownerId, id: source.threadId });
  const from = await logBefore(original, source.beforeMessageId);
  await checkQuota(name.ownerId, await bytesOf(from));
  const copy = await insertThread(name, original);
  if (!copy) throw threadExists();
  try {
    await copyLog(from, copy);
  } catch (error) {
    await deleteThread(copy);
    throw error;
  }
  return copy;
}

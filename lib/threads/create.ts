import { randomUUID } from "node:crypto";
import { seedEvents } from "@/lib/bridge/edit";
import { titleFromState } from "@/lib/bridge/title";
import { sql } from "@/lib/db/sql";
import { Refusal } from "@/lib/http/refusal";
import { appendOne, type StoredEvent, toStored } from "./event-log";
import { emptyHistory, extend, readHistory, travellersMessages } from "./history";
import { searchable } from "./search";
import { openShare } from "./share";
import { stateColumns } from "./state-change";
import { requireThread, type Thread, type ThreadName } from "./thread";
import { titleColumns } from "./title";

/** An empty thread, or undefined when the owner already has one with that id. */
export async function insertThread(name: ThreadName, original?: Thread): Promise<Thread | undefined> {
  const key = randomUUID();
  const { title, searchTitle } = titleColumns(titleFromState({}));
  const inserted = await sql`
    INSERT INTO "Thread" (key, "ownerId", id, title, "searchTitle", "originalKey")
    VALUES (${key}, ${name.ownerId}, ${name.id}, ${title}, ${searchTitle}, ${original?.key})
    ON CONFLICT ("ownerId", id) DO NOTHING RETURNING 1`;
  if (inserted.length === 0) return undefined;
  const copiedFrom = original?.id ?? null;
  return {
    ...name,
    key,
    title,
    namedBy: "state",
    revision: 0,
    runId: null,
    lapsed: null,
    shareToken: null,
    copiedFrom,
  };
}

export async function createThread(
  name: ThreadName,
  events: StoredEvent[] = [],
  original?: Thread,
): Promise<Thread> {
  const taken = () => new Refusal("thread_exists", "id: You already have a thread with this id.");
  const thread = await insertThread(name, original);
  if (!thread) throw taken();
  if (events.length === 0) return thread;
  const { transcript } = extend(emptyHistory, events);
  const searchText = searchable(travellersMessages(transcript).join(" "));
  if (!(await appendOne({ key: thread.key, after: 0, events, searchText, ...stateColumns(transcript) })))
    throw taken();
  return thread;
}

/** Logs never branch, so a message is edited by sending it in a copy of all that came before it. */
export async function copyThread(
  name: ThreadName,
  source: { threadId: string; beforeMessageId: string },
): Promise<Thread> {
  const original = await requireThread({ ownerId: name.ownerId, id: source.threadId });
  const { log } = await readHistory(original);
  const cut = log.findIndex(
    ({ event }) =>
      event.type === "RUN_STARTED" && event.input?.messages.some(({ id }) => id === source.beforeMessageId),
  );
  if (cut < 0)
    throw new Refusal("not_found", "copyOf.beforeMessageId: That thread has no such message of yours.");
  const events = log.slice(0, cut).map(({ event, opaque }) => {
    const copy = "threadId" in event ? { ...event, threadId: name.id } : event;
    if (copy.type === "RUN_STARTED" && copy.input) copy.input = { ...copy.input, threadId: name.id };
    return toStored(copy, opaque);
  });
  return createThread(name, events, original);
}

export async function copySharedTrip(name: ThreadName, token: string): Promise<Thread> {
  const shared = await openShare(token);
  if (!shared) throw new Refusal("not_found", "share: That link does not exist, or was revoked.");
  return createThread(
    name,
    seedEvents(name.id, shared.state).map((event) => toStored(event)),
  );
}

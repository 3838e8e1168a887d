import { finishInTurns } from "@/lib/apply/apply";
import { editEvents, type EditAuthor, editRunId } from "@/lib/bridge/edit";
import { locateEdit } from "@/lib/bridge/look-ups";
import { ThreadHistory } from "@/lib/bridge/thread-history";
import { Refusal } from "@/lib/http/refusal";
import { type StoredHistory, readHistory } from "@/lib/threads/history";
import { appendOne } from "@/lib/threads/log/append";
import { toRows } from "@/lib/threads/log/row";
import { checkQuota } from "@/lib/threads/quota";
import { requireThread, type FoundThread } from "@/lib/threads/thread";
import { titleOf } from "@/lib/threads/title";
import { replay } from "@/lib/transcript/reduce";
import type { Event } from "@/lib/transcript/transcript";
import type { EditOperation } from "@/lib/trip/group/edit-operations";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import { providerContext } from "./cache";
import { runLive } from "./start";
import { takeOverIfLapsed } from "./take-over";

/** `editId` is the client's name for it, by which it is known if it is sent again. */
export type EditRequest = { operations: EditOperation[]; now?: string; editId?: string };

async function conflictWith(thread: FoundThread): Promise<Refusal> {
  await takeOverIfLapsed(thread);
  if (thread.runId !== null) return runLive(thread.runId);
  return new Refusal("stale_revision", "The trip has changed since you read it.", {
    revision: thread.revision,
  });
}

export async function checkRevision(thread: FoundThread, revision: number): Promise<void> {
  if (thread.runId !== null || thread.revision !== revision) throw await conflictWith(thread);
}

export const editorOf = (thread: FoundThread, before: StoredHistory, now?: string): EditAuthor => ({
  history: new ThreadHistory(before),
  threadId: thread.id,
  by: thread.you ?? undefined,
  now,
});

export async function eventsOfEdit(
  thread: FoundThread,
  before: StoredHistory,
  { operations, now, editId }: EditRequest,
): Promise<Event[]> {
  const editor = { ...editorOf(thread, before, now), runId: editId && editRunId(editId) };
  if (operations.some(({ op }) => op === "undo")) await editor.history.loadUndos(1);
  const located = await locateEdit(editor.history, operations, providerContext());
  try {
    return await finishInTurns(editEvents({ ...editor, operations: located }));
  } catch (error) {
    throw error instanceof RefusedEdit ? new Refusal("refused_edit", error.message) : error;
  }
}

/** A direct edit is a whole run, committed at once. Returns false if the thread is no longer as it was read. */
export async function storeEdit(
  thread: FoundThread,
  before: StoredHistory,
  events: Event[],
): Promise<boolean> {
  await checkQuota(thread.storedFor);
  return appendOne({
    key: thread.key,
    after: thread.revision,
    rows: toRows(events, before.snapshot),
    closes: true,
    title: titleOf(replay(events, before.transcript)),
  });
}

export async function editThread(thread: FoundThread, edit: EditRequest): Promise<void> {
  const before = await readHistory(thread);
  if (!(await storeEdit(thread, before, await eventsOfEdit(thread, before, edit))))
    throw await conflictWith(await requireThread(thread));
}

const MOST_ATTEMPTS = 8;

/** Tries `attempt` on the thread as it now is, and again whenever it gives nothing, having lost a race to store its edit. */
export async function onLatest<Result>(
  first: FoundThread,
  attempt: (thread: FoundThread, history: StoredHistory) => Promise<Result | undefined>,
): Promise<Result> {
  let thread = first;
  for (let attempts = 0; attempts < MOST_ATTEMPTS && thread.runId === null; attempts++) {
    const result = await attempt(thread, await readHistory(thread));
    if (result !== undefined) return result;
    thread = await requireThread(first);
  }
  throw await conflictWith(thread);
}

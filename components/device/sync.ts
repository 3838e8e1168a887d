import { useSyncExternalStore } from "react";
import { onThreadChange, threadChanged } from "@/components/threads/thread-changes";
import { ApiError, type ApiInit, apiAsIs, threadPath } from "@/components/ui/api";
import {
  changeEdit,
  type Copy,
  forget,
  type KeptEdit,
  read,
  refresh,
  settleEdit,
  type StoredEdit,
} from "./store";

const PATIENCE_MS = 30_000;
const SOON_MS = 1000;
const RETRY_MS = 5000;
const LOOK_EVERY_MS = 5 * 60_000;

const GONE = { message: "The trip was deleted, or this browser can no longer open it." };

/** The server was not reached, or only the proxy in front of it was. */
export const isOutage = (error: unknown) =>
  error instanceof ApiError && [0, 502, 503, 504].includes(error.status);

/** Uses `apiAsIs`, so that a background sync never turns a signed-out visitor into a new guest. */
const ask = async <Answer>(path: string, init?: ApiInit): Promise<Answer> =>
  (await apiAsIs(path, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) })).json();

async function revisionsOf(ids: string[]) {
  try {
    const { threads } = await ask<{ threads: Pick<Copy, "id" | "title" | "revision">[] }>("/api/revisions", {
      json: { ids },
    });
    return new Map(threads.map((thread) => [thread.id, thread]));
  } catch (error) {
    if (error instanceof ApiError && error.code === "unauthenticated") return new Map<string, never>();
    throw error;
  }
}

const subjectsOf = ({ operations }: KeptEdit) =>
  operations.flatMap((each) => ("itemId" in each && each.itemId) || ("id" in each && each.id) || []);

/** Resolves to the thread's revision afterwards, or to nothing where the edit must wait. */
async function send(edit: StoredEdit, latest: number): Promise<number | undefined> {
  const { threadId, editId, revision, operations, now } = edit;
  try {
    const json = { editId, revision, operations, now, merge: true };
    const result = await ask<Copy>(threadPath(threadId, "/edits"), { json });
    // A later edit must not be taken to conflict with this one, but must still be checked against other people's.
    await settleEdit(
      edit,
      result,
      (later) =>
        (latest === revision && later.revision === revision) ||
        subjectsOf(later).some((subject) => subjectsOf(edit).includes(subject)),
    );
    threadChanged(threadId);
    return result.revision;
  } catch (error) {
    if (!(error instanceof ApiError) || isOutage(error)) throw error;
    if (["run_live", "stale_revision", "rate_limited", "unknown"].includes(error.code)) return undefined;
    const refusal = { message: error.message, latest: error.code === "edit_conflict" ? latest : undefined };
    await changeEdit(edit.key, { refusal });
    return latest;
  }
}

/** Sends a thread's waiting edits, oldest first. Resolves to whether none is left waiting. */
async function sendEdits(threadId: string, revision: number): Promise<boolean> {
  for (let latest: number | undefined = revision; latest !== undefined;) {
    const edit = (await read()).edits.find((each) => each.threadId === threadId && !each.refusal);
    if (!edit) return true;
    latest = await send(edit, latest);
  }
  return false;
}

/** Whether nothing is left to send. */
async function syncOnce(): Promise<boolean> {
  const { trips, edits } = await read();
  const edited = edits.filter(({ refusal }) => !refusal).map(({ threadId }) => threadId);
  const ids = [...new Set([...trips.map(({ id }) => id), ...edited])];
  const held = await revisionsOf(ids);
  let isDone = true;
  for (const id of ids) {
    const thread = held.get(id);
    if (!thread) await forget(id, GONE);
    else if (edited.includes(id) && !(await sendEdits(id, thread.revision))) isDone = false;
  }
  const answers = [];
  for (const asked of trips) {
    const thread = held.get(asked.id);
    if (!thread) continue;
    const copy = thread.revision === asked.revision ? undefined : await ask<Copy>(threadPath(asked.id));
    answers.push({ asked, title: thread.title, copy });
  }
  await refresh(answers);
  return isDone;
}

const listeners = new Set<() => void>();
let isReachable: boolean | undefined;
let running = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;

function syncIn(ms: number) {
  clearTimeout(timer);
  timer = setTimeout(() => document.hidden || void sync(), ms);
}

export const syncSoon = () => syncIn(SOON_MS);

/** Sends the edits that wait, brings every copy up to date, and drops those that the visitor can no longer open. */
export const sync = () =>
  (running = running.then(async () => {
    const isDone = await syncOnce().catch(() => undefined);
    isReachable = isDone !== undefined;
    for (const listener of listeners) listener();
    syncIn(isDone ? LOOK_EVERY_MS : RETRY_MS);
  }));

export function keepInSync(signal: AbortSignal) {
  for (const change of ["online", "offline"]) addEventListener(change, () => void sync(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden || void sync(), { signal });
  onThreadChange(syncSoon, signal);
  void sync();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Whether the last attempt reached the server. Undefined before the first has ended. */
export const useReachable = () =>
  useSyncExternalStore(
    subscribe,
    () => isReachable,
    () => undefined,
  );

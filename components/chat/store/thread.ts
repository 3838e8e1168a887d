import type { ResumeEntry } from "@ag-ui/core";
import { onThreadChange, threadChanged } from "@/components/threads/thread-changes";
import { travellerNow } from "@/components/trip/traveller-now";
import { api, ApiError, apiJson, messageOf, threadPath } from "@/components/ui/api";
import { isUnreachable, whenReachable } from "@/components/ui/when-reachable";
import type { EditOperation } from "@/lib/trip/group/edit-operations";
import { createFeed } from "./feed";
import { faultOf } from "./message-fault";
import { createOutbox } from "./outbox";
import { newId, runInput, type RunRequest } from "./run-input";
import { createThreadStore } from "./thread-store";
import { watchOthers } from "./watch";

export type Thread = ReturnType<typeof createThread>;

const IN_ANOTHER_TAB = "This trip is being planned in another tab. Send yours again when that reply ends.";

const ANOTHER_MEMBER = "Another message came just before yours. Send yours again when its reply ends.";

const isConflict = (error: unknown) => error instanceof ApiError && error.status === 409;

/** A thread as the page uses it: its store, and all that the traveller can do to it. */
export function createThread(initial: Parameters<typeof createThreadStore>[0]) {
  const store = createThreadStore(initial);
  const feed = createFeed(store);
  const outbox = createOutbox(store, (text) => run({ text }));
  const { id } = initial;
  /** The last request that failed, which the server may still have got. A resend reuses its id, so it runs once. */
  let unanswered: { runId: string; request: string } | undefined;
  let edits: Promise<void> | undefined;

  let connection = new AbortController();

  /** Shows an error. One caused by a lost connection is cleared when the server is reachable again. */
  function refuse(error: unknown, refusal = messageOf(error)) {
    store.set({ refusal });
    const forget = () => store.get().refusal === refusal && store.set({ refusal: undefined });
    if (isUnreachable(error)) whenReachable(forget, connection.signal);
  }

  async function post(runId: string, request: RunRequest): Promise<Response> {
    await store.until(({ transcript }) => !transcript.live);
    // AG-UI requires a new message to resume every open interrupt. Our server keeps open those it does not answer.
    const open = request.text === undefined ? [] : store.get().transcript.interrupts;
    const resume =
      request.resume ?? open.map(({ id }) => ({ interruptId: id, status: "cancelled" as const }));
    return api("/api/agent", { json: runInput(id, runId, { ...request, resume }) });
  }

  /** Whether the server took the request. */
  async function run(request: RunRequest): Promise<boolean> {
    const fault = request.text === undefined ? undefined : faultOf(request.text);
    store.set({ refusal: fault });
    if (fault || store.get().sending) return false;
    const runId = unanswered?.request === JSON.stringify(request) ? unanswered.runId : newId();
    const settle = () => store.get().sending?.runId === runId && store.set({ sending: undefined });
    store.set({ sending: { runId, text: request.text } });
    try {
      const response = await post(runId, request);
      unanswered = undefined;
      store.set({ status: "stored", disconnected: false });
      threadChanged(id);
      void feed.catchUp(response).then(settle);
      return true;
    } catch (error) {
      unanswered = { runId, request: JSON.stringify(request) };
      outbox.takeBack();
      store.set({ sending: undefined });
      const taken = store.get().membership?.together ? ANOTHER_MEMBER : IN_ANOTHER_TAB;
      refuse(error, isConflict(error) ? taken : undefined);
      if (isConflict(error)) void feed.catchUp();
      return false;
    }
  }

  function answer(interruptId: string, payload: unknown) {
    const { transcript, answersTogether, heldAnswers = [] } = store.get();
    const given: ResumeEntry[] = [{ interruptId, status: "resolved", payload }, ...heldAnswers];
    const resume = transcript.interrupts.flatMap(
      ({ id }) => given.find((entry) => entry.interruptId === id) ?? [],
    );
    const waits = answersTogether && resume.length < transcript.interrupts.length;
    store.set({ heldAnswers: waits ? resume : undefined });
    if (!waits) void run({ resume });
  }

  async function stop() {
    await store.until(({ transcript, sending }) => Boolean(transcript.live) || !sending);
    // Naming the run keeps a late Stop from ending the next one.
    const runId = store.get().transcript.live?.runId;
    if (!runId) return;
    await api(threadPath(id, "/stop"), { json: { runId } }).catch(refuse);
  }

  /** The server merges it with whatever has happened since `revision`, or says what it would overwrite. */
  async function postEdit(
    operations: EditOperation[],
    revision = store.get().revision,
    editId?: string,
  ): Promise<void> {
    if (store.get().status === "new") await api("/api/threads", { json: { id } });
    store.set({ status: "stored" });
    try {
      await api(threadPath(id, "/edits"), {
        json: { revision, operations, merge: true, editId, now: travellerNow() },
      });
    } catch (error) {
      if (!(error instanceof ApiError && isConflict(error))) throw error;
      await feed.catchUp();
      // Any other conflict was with a live run or a racing edit. The page has now caught up, so it tries again.
      if (error.code === "edit_conflict" || connection.signal.aborted) throw error;
      return postEdit(operations, revision, editId);
    }
    await feed.catchUp();
    threadChanged(id);
  }

  /** Sends edits one at a time, dropping those queued behind a refusal. `seen` is the revision that one is based on. */
  function edit(operations: EditOperation[], seen?: number, editId?: string): Promise<void> {
    const queued = (edits ?? Promise.resolve())
      .then(() => postEdit(operations, seen, editId))
      .finally(() => {
        if (edits === queued) edits = undefined;
      });
    return (edits = queued);
  }

  /** Sends other words in place of a message, in a copy of the thread. Gives the copy's id. */
  async function resend(beforeMessageId: string, text: string): Promise<string> {
    const fault = faultOf(text);
    if (fault) throw new Error(fault);
    const copy = await apiJson<{ id: string }>("/api/threads", {
      json: { copyOf: { threadId: id, beforeMessageId } },
    });
    try {
      const response = await api("/api/agent", { json: runInput(copy.id, newId(), { text }) });
      await response.body?.cancel();
    } catch (error) {
      // The copy exists only for the resent message, so it is deleted if that fails.
      await api(threadPath(copy.id), { method: "DELETE" }).catch(() => {});
      throw error;
    }
    threadChanged(copy.id);
    return copy.id;
  }

  /** Follows the log, and catches up whenever events may have been missed. Returns a function that stops it. */
  function connect() {
    const listening = (connection = new AbortController());
    const catchUp = () => {
      if (store.get().status === "stored") void feed.catchUp();
    };
    const catchUpIfIdle = () => !store.get().transcript.live && !store.get().sending && catchUp();
    addEventListener("online", catchUp, listening);
    addEventListener("focus", catchUpIfIdle, listening);
    document.addEventListener("visibilitychange", () => document.hidden || catchUpIfIdle(), listening);
    onThreadChange((change) => change.id === id && change.elsewhere && catchUpIfIdle(), listening.signal);
    catchUp();
    void watchOthers(store, feed.catchUp, listening.signal);
    return () => {
      listening.abort();
      feed.close();
      outbox.takeBack();
    };
  }

  return {
    id,
    store,
    run,
    answer,
    stop,
    edit,
    catchUp: () => feed.catchUp(),
    resend,
    connect,
    ...outbox,
  };
}

import type { ResumeEntry } from "@ag-ui/core";
import { onThreadChange, threadChanged } from "@/components/threads/thread-changes";
import { travellerNow } from "@/components/trip/traveller-now";
import { api, ApiError, apiJson, messageOf, threadPath } from "@/components/ui/api";
import { isUnreachable, whenReachable } from "@/components/ui/when-reachable";
import type { Operation } from "@/lib/trip/operations";
import { createFeed } from "./feed";
import { faultOf } from "./message-fault";
import { createOutbox } from "./outbox";
import { newId, runInput, type RunRequest } from "./run-input";
import { createThreadStore } from "./thread-store";

export type Thread = ReturnType<typeof createThread>;

const IN_ANOTHER_TAB = "This trip is being planned in another tab. Send yours again when that reply ends.";

const isConflict = (error: unknown) => error instanceof ApiError && error.status === 409;

/** A thread as the page uses it: its store, and all that the traveller can do to it. */
export function createThread(initial: Parameters<typeof createThreadStore>[0]) {
  const store = createThreadStore(initial);
  const feed = createFeed(store);
  const outbox = createOutbox(store, (text) => run({ text }));
  const { id } = initial;
  /** A request that may have arrived though its answer did not. Sent again under its id, it cannot run twice. */
  let unanswered: { runId: string; request: string } | undefined;
  let edits: Promise<void> | undefined;

  let connection = new AbortController();

  /** A refusal for want of a connection goes when the connection is back. */
  function refuse(error: unknown, refusal = messageOf(error)) {
    store.set({ refusal });
    const forget = () => store.get().refusal === refusal && store.set({ refusal: undefined });
    if (isUnreachable(error)) whenReachable(forget, connection.signal);
  }

  async function post(runId: string, request: RunRequest): Promise<Response> {
    await store.until(({ transcript }) => !transcript.live);
    // The protocol has a message address every open interrupt. The server keeps those open that it does not settle.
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
      refuse(error, isConflict(error) ? IN_ANOTHER_TAB : undefined);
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

  async function postEdit(operations: Operation[]) {
    if (store.get().status === "new") await api("/api/threads", { json: { id } });
    store.set({ status: "stored" });
    try {
      await api(threadPath(id, "/edits"), {
        json: { revision: store.get().revision, operations, now: travellerNow() },
      });
    } catch (error) {
      if (!isConflict(error)) throw error;
      await Promise.race([feed.catchUp(), store.until(({ transcript }) => transcript.live?.edit === false)]);
      throw new Error(
        "The trip was changed elsewhere, so this edit was not made. You now see the latest version.",
        { cause: error },
      );
    }
    await feed.catchUp();
    threadChanged(id);
  }

  /** Each edit needs the revision that the one before it made, and is dropped if that one was refused. */
  function edit(operations: Operation[]): Promise<void> {
    const queued = (edits ?? Promise.resolve())
      .then(() => postEdit(operations))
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
      // The copy was made only for these words.
      await api(threadPath(copy.id), { method: "DELETE" }).catch(() => {});
      throw error;
    }
    threadChanged(copy.id);
    return copy.id;
  }

  /** Follows the log, and looks again whenever something may have been missed, until the result is called. */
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
    resend,
    connect,
    ...outbox,
  };
}

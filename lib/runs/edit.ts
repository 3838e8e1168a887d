import { editEvents } from "@/lib/bridge/edit";
import { Refusal } from "@/lib/http/refusal";
import { appendOne, toStored } from "@/lib/threads/event-log";
import { extend, readHistory } from "@/lib/threads/history";
import { stateColumns } from "@/lib/threads/state-change";
import { requireThread, type Thread } from "@/lib/threads/thread";
import type { Operation } from "@/lib/trip/operations";
import { RefusedEdit } from "@/lib/trip/refused-edit";
import { runLive } from "./start";
import { takeOverIfLapsed } from "./take-over";

type Edit = { operations: Operation[]; now?: string };

async function conflictWith(thread: Thread): Promise<Refusal> {
  await takeOverIfLapsed(thread);
  if (thread.runId !== null) return runLive(thread.runId);
  return new Refusal("stale_revision", "The trip has changed since you read it.", {
    revision: thread.revision,
  });
}

export async function checkRevision(thread: Thread, revision: number): Promise<void> {
  if (thread.runId !== null || thread.revision !== revision) throw await conflictWith(thread);
}

/** A direct edit is a whole run, committed at once, and only if the thread is still as it was read. */
export async function editThread(thread: Thread, { operations, now }: Edit): Promise<void> {
  const history = await readHistory(thread);
  let events;
  try {
    events = editEvents({ log: history.log, threadId: thread.id, operations, now }).map((event) =>
      toStored(event),
    );
  } catch (error) {
    throw error instanceof RefusedEdit ? new Refusal("refused_edit", error.message) : error;
  }
  const columns = stateColumns(extend(history, events).transcript);
  const stored = await appendOne({
    key: thread.key,
    after: thread.revision,
    events,
    closes: true,
    ...columns,
  });
  if (!stored) throw await conflictWith(await requireThread(thread));
}

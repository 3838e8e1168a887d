import { finishInTurns } from "@/lib/apply/apply";
import { editEvents } from "@/lib/bridge/edit";
import { locateEdit } from "@/lib/bridge/look-ups";
import { ThreadHistory } from "@/lib/bridge/thread-history";
import { Refusal } from "@/lib/http/refusal";
import { readHistory } from "@/lib/threads/history";
import { appendOne } from "@/lib/threads/log/append";
import { toRows } from "@/lib/threads/log/row";
import { checkQuota } from "@/lib/threads/quota";
import { requireThread, type Thread } from "@/lib/threads/thread";
import { titleOf } from "@/lib/threads/title";
import { replay } from "@/lib/transcript/reduce";
import type { Operation } from "@/lib/trip/operations";
import { RefusedEdit } from "@/lib/trip/refused-edit";
import { providerContext } from "./cache";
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
  await checkQuota(thread.ownerId);
  const before = await readHistory(thread);
  const history = new ThreadHistory(before);
  if (operations.some(({ op }) => op === "undo")) await history.loadUndos(1);
  const located = await locateEdit(history, operations, providerContext());
  let events;
  try {
    events = await finishInTurns(editEvents({ history, threadId: thread.id, operations: located, now }));
  } catch (error) {
    throw error instanceof RefusedEdit ? new Refusal("refused_edit", error.message) : error;
  }
  const stored = await appendOne({
    key: thread.key,
    after: thread.revision,
    rows: toRows(events, before.snapshot),
    closes: true,
    title: titleOf(replay(events, before.transcript)),
  });
  if (!stored) throw await conflictWith(await requireThread(thread));
}

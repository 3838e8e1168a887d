import type { RunAgentInput } from "@ag-ui/core";
import { after } from "next/server";
import { executeRun } from "@/lib/bridge/execute";
import { log } from "@/lib/log";
import type { FoundThread } from "@/lib/threads/thread";
import type { Event } from "@/lib/transcript/transcript";
import { cache } from "./cache";
import { hurryCommit, keepCommitting } from "./committer";
import { endRun } from "./end";
import type { LiveRun } from "./live-run";
import { modelAccess } from "./model-access";
import type { Spender } from "./token-budget";

type Execution = { thread: FoundThread; run: LiveRun; input: RunAgentInput; spender: Spender };

async function execute({ thread, run, input, spender }: Execution): Promise<void> {
  const ids = { thread: thread.key, threadId: thread.id, runId: input.runId };
  const startedAt = Date.now();
  function emit(event: Event, opaque?: unknown) {
    run.emit(event, opaque);
    if (run.urgent) hurryCommit();
    if (event.type === "RUN_ERROR") log.warn({ ...ids, code: event.code }, "run failed");
  }
  try {
    await executeRun({
      threadId: thread.id,
      internalThreadId: thread.key,
      input,
      history: run.history,
      emit,
      signal: run.signal,
      cache,
      ...modelAccess(spender),
    });
  } catch (error) {
    log.error({ ...ids, error }, "run crashed");
  }
  if (!run.closing && !run.isOver) {
    run.abandon();
    const message = "The planner stopped without an answer.";
    await endRun(thread.key, input.runId, { type: "error", message, code: "internal" });
  }
  await run.ended();
  log.info({ ...ids, ms: Date.now() - startedAt }, run.signal.aborted ? "run given up" : "run ended");
}

/** Work that goes on when its request is answered or its connection is gone. */
export function inBackground(work: Promise<void>): void {
  after(work.catch((error: unknown) => log.error({ error }, "background work failed")));
}

export function launch(execution: Execution): void {
  keepCommitting(execution.run);
  inBackground(execute(execution));
}

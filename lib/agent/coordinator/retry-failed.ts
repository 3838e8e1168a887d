import { failedCards } from "@/lib/transcript/failed-cards";
import { toolCallsOf } from "@/lib/transcript/select";
import type { AgentRun } from "../agent-run";
import { newId } from "../new-id";

/** A Retry of a turn that was answered though specialists failed gives them their tasks again. */
export function retryFailedTasks({ id, history: { turn }, emit }: AgentRun): void {
  const isRetry = turn.runs.at(-2)?.status === "finished" && !turn.runs.at(-1)?.resume;
  if (!isRetry || turn.parts.some(({ runId }) => runId === id)) return;
  const failed = new Set(failedCards(turn).map(({ toolCallId }) => toolCallId));
  const messageId = newId("msg");
  for (const { name, args } of toolCallsOf(turn).filter((call) => failed.has(call.id)))
    emit({ type: "called", callId: newId("call"), messageId, name, args });
}

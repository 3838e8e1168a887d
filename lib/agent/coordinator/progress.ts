import { toolCallsOf } from "@/lib/transcript/select";
import type { ToolCall } from "@/lib/transcript/transcript";
import type { AgentRun } from "../agent-run";

/** The calls of the coordinator, or of one card, that have no result yet. */
export function unansweredCalls({ history }: Pick<AgentRun, "history">, by?: string): ToolCall[] {
  return toolCallsOf(history.turn, by).filter(({ result }) => result === undefined);
}

/** Whether the coordinator has had its last word on this turn, so that a run with nothing new has nothing to do. */
export function isAnswered({ history: { turn } }: AgentRun): boolean {
  const last = turn.parts.at(-1);
  if (last?.kind !== "message" || last.owner || last.role !== "assistant" || last.status !== "complete")
    return false;
  const status = turn.runs.find(({ id }) => id === last.runId)?.status;
  return status === "finished" || status === "running";
}

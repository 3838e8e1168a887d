import { toolCallsOf } from "@/lib/transcript/select";
import type { ToolCall } from "@/lib/transcript/transcript";
import type { AgentRun } from "../agent-run";
import { asFailure } from "../failure";
import { newId } from "../new-id";
import { assignmentFor } from "./assignment";
import type { Delegation } from "./delegation";
import { fetchesOf } from "./specialists";

// These calls follow from the brief, so no planner is asked for them, and they belong to no message.

export function gatheredCalls(run: AgentRun, cardId: string): ToolCall[] {
  return toolCallsOf(run.history.turn, cardId).filter(({ messageId }) => messageId === undefined);
}

/** Logs a specialist's findings from bundled data, where its card does not have them already. */
export function gather(run: AgentRun, delegation: Delegation): void {
  const assignment = assignmentFor(run, delegation.stop);
  const earlier = gatheredCalls(run, delegation.cardId);
  for (const { name, find } of delegation.specialist.gathers) {
    const found = find(assignment);
    const result = found && JSON.stringify(found);
    const last = earlier.findLast((call) => call.name === name);
    if (!result || result === last?.result) continue;
    run.emit({
      type: "returned",
      by: delegation.cardId,
      callId: announce(run, delegation, name, last?.id),
      result,
    });
  }
}

/** Asks the live providers. Resolves to whether the card holds anything that the trip can use. */
export async function fetchFindings(run: AgentRun, delegation: Delegation): Promise<boolean> {
  const assignment = assignmentFor(run, delegation.stop);
  const earlier = gatheredCalls(run, delegation.cardId);
  const arrivals = fetchesOf(delegation.specialist).map(async ({ name, isNeeded, fetch }) => {
    const begun = earlier.find((call) => call.name === name);
    if (begun?.result !== undefined || !(begun || (await isNeeded(assignment, run)))) return false;
    const callId = begun?.id ?? announce(run, delegation, name);
    const found = await fetch(assignment, run).catch((error: unknown) => ({
      error: asFailure(error).message,
    }));
    run.emit({ type: "returned", by: delegation.cardId, callId, result: JSON.stringify(found) });
    return "live" in found && found.live !== undefined;
  });
  return (await Promise.all(arrivals)).includes(true);
}

function announce(run: AgentRun, { cardId, stop }: Delegation, name: string, replaces?: string): string {
  const callId = newId("call");
  run.emit({ type: "called", by: cardId, callId, name, args: JSON.stringify({ stop }), replaces });
  return callId;
}

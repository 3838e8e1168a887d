import { z } from "zod";
import { toolCallsOf } from "@/lib/transcript/select";
import type { ToolCall } from "@/lib/transcript/transcript";
import type { AgentRun } from "../../agent-run";
import { isAccepted, reportIn } from "../../specialists/tools/submit";
import { argumentsOf, succeeded } from "../../tool";

// A model may send its last words along with a change. Where the change goes in cleanly, it is not asked again.

const replySchema = z.object({ reply: z.string().trim().min(1) });
const whatIfSchema = z.object({ propose: z.literal(true) });
const cleanSchema = z.object({
  applied: z.literal(true),
  ask: z.undefined().optional(),
  refused: z.undefined().optional(),
  warnings: z.undefined().optional(),
});

/** A what-if changes nothing and always ends in a question, so only a warning can make its reply untrue. */
const isCleanWhatIf = (call: ToolCall, result: unknown) =>
  whatIfSchema.safeParse(argumentsOf(call)).success &&
  cleanSchema.pick({ refused: true, warnings: true }).safeParse(result).success;

/** The calls of the latest step, unless words have followed them. */
function latestCalls({ history: { turn } }: AgentRun, by?: string): ToolCall[] {
  const last = turn.parts.findLast(
    (part) => part.owner === by && (part.kind === "message" || (part.kind === "toolCall" && part.messageId)),
  );
  if (last?.kind !== "toolCall") return [];
  return toolCallsOf(turn, by).filter(({ messageId }) => messageId === last.messageId);
}

export function replyInHand(run: AgentRun): string | undefined {
  const calls = latestCalls(run);
  function isClean(call: ToolCall): boolean {
    if (!["edit_trip", "update_brief"].includes(call.name) || !succeeded(call)) return false;
    const result: unknown = JSON.parse(call.result ?? "");
    return cleanSchema.safeParse(result).success || isCleanWhatIf(call, result);
  }
  if (!calls.every(isClean)) return undefined;
  return calls.flatMap((call) => replySchema.safeParse(argumentsOf(call)).data?.reply ?? []).at(-1);
}

export function reportInHand(run: AgentRun, cardId: string): string | undefined {
  const calls = latestCalls(run, cardId);
  return calls.every(isAccepted) ? calls.flatMap((call) => reportIn(call)?.trim() || []).at(-1) : undefined;
}

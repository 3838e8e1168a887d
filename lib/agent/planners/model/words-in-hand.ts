import { z } from "zod";
import { toolCallsOf } from "@/lib/transcript/select";
import type { ToolCall } from "@/lib/transcript/transcript";
import type { AgentRun } from "../../agent-run";
import { isAccepted, reportIn } from "../../specialists/tools/submit";
import { argumentsOf, succeeded } from "../../tool-calls/tool";
import { describeOutcome } from "../../wording/describe-state";

// A model may send its last words along with a change. Where the change goes in cleanly, it is not asked again.

const replySchema = z.object({ reply: z.string().trim().min(1) });
const cleanSchema = z.object({
  applied: z.literal(true),
  ask: z.undefined().optional(),
  refused: z.undefined().optional(),
  warnings: z.undefined().optional(),
});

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
    return cleanSchema.safeParse(result).success;
  }
  if (!calls.every(isClean)) return undefined;
  const reply = calls.flatMap((call) => replySchema.safeParse(argumentsOf(call)).data?.reply ?? []).at(-1);
  if (!reply) return undefined;
  // The reply was written before the timetable, so it stands only if every time that it gives is there.
  const shown = new Set(clocksIn(describeOutcome(run.history.state)));
  return clocksIn(reply).every((clock) => shown.has(clock)) ? reply : undefined;
}

/** The times in a text, as 16:20, 16h20 or 4pm, by a twelve-hour clock. */
const clocksIn = (text: string) =>
  Array.from(
    text.matchAll(/(?<!\d)(\d\d?)(?:[:h](\d\d)| ?[ap]m\b)/gi),
    ([, hour, minutes = "00"]) => `${Number(hour) % 12}:${minutes}`,
  );

export function reportInHand(run: AgentRun, cardId: string): string | undefined {
  const calls = latestCalls(run, cardId);
  return calls.every(isAccepted) ? calls.flatMap((call) => reportIn(call)?.trim() || []).at(-1) : undefined;
}

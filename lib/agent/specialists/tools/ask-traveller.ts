import { z } from "zod";
import type { ToolCall } from "@/lib/transcript/transcript";
import type { AgentRun } from "../../agent-run";
import { argumentsOf, defineTool } from "../../tool-calls/tool";

export const DECLINED = "The traveller chose not to answer.";

/** A question is this call with no result yet. The answer becomes its result. */
export const askTraveller = defineTool({
  name: "ask_traveller",
  description:
    "Ask the traveller one question and wait. Only for a choice that is theirs and changes the trip.",
  schema: z.object({
    question: z.string().trim().min(1).describe("The question"),
    options: z.array(z.string()).optional().describe("Answers to pick from"),
  }),
  run: (args) => args,
});

export const questionOf = (call: ToolCall) => askTraveller.run(argumentsOf(call), undefined);

export function answerTo({ history }: AgentRun, callId: string): string | undefined {
  const entry = history.turn.runs
    .flatMap(({ resume }) => resume ?? [])
    .findLast(({ interruptId }) => interruptId === callId);
  if (!entry) return undefined;
  const payload: unknown = entry.status === "resolved" ? entry.payload : undefined;
  return (typeof payload === "string" ? payload.trim() : JSON.stringify(payload ?? undefined)) || DECLINED;
}

import { z } from "zod";
import { subagentsOf, toolCallsOf } from "@/lib/transcript/select";
import type { ToolCall } from "@/lib/transcript/transcript";
import type { AgentRun } from "../agent-run";
import { argumentsOf, defineTool } from "../tool-calls/tool";
import type { Specialist } from "./specialist";
import { specialists } from "./specialists";

const roles = specialists.map(({ name }) => name);
const task = {
  role: z.enum(roles, { error: `Unknown role. The roles are ${roles.join(", ")}.` }).describe("Who"),
  task_description: z
    .string()
    .refine((text) => text.trim(), "Say what the specialist should do.")
    .describe("What to do, for whom, in which language"),
  context: z.string().optional().describe("What it needs to know of the conversation, which it cannot see"),
};

export const taskTool = defineTool({
  name: "task",
  description: [
    "Delegate to a specialist. Tasks in one turn run at the same time, after update_brief.",
    ...specialists.map(({ name, purpose, decides }) => `${name}: ${decides?.join(", ") ?? purpose}.`),
  ].join("\n"),
  schema: z.object({ ...task, stop: z.union([z.string(), z.int()]).optional() }),
  offered: z.object({
    ...task,
    stop: z.string().optional().describe("One place's name, to work on that alone"),
  }),
  run: (args, _, unread) => ({ ...args, unread }),
});

export const readTask = (call: ToolCall) => taskTool.run(argumentsOf(call), undefined);

/** A specialist at work on one `task` call. */
export type Delegation = {
  cardId: string;
  specialist: Specialist;
  task: string;
  context?: string;
  stop?: string | number;
};

export function activeDelegations({ history: { turn } }: AgentRun): Delegation[] {
  const calls = toolCallsOf(turn);
  return subagentsOf(turn).flatMap((card) => {
    const call = calls.find(({ id }) => id === card.toolCallId);
    const specialist = specialists.find(({ name }) => name === card.name);
    if (card.status !== "running" || card.waiting || !call || !specialist) return [];
    const { task_description, context, stop } = readTask(call);
    return [{ cardId: card.id, specialist, task: task_description, context, stop }];
  });
}

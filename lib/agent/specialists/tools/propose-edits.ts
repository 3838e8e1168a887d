import { z } from "zod";
import { applying, finishInTurns } from "@/lib/apply/apply";
import { toolCallsOf } from "@/lib/transcript/select";
import { briefChangesSchema } from "@/lib/trip/brief";
import { type Change, itemOperationSchemas } from "@/lib/trip/operations";
import type { State } from "@/lib/trip/state";
import type { AgentRun } from "../../agent-run";
import { planningContext } from "../../coordinator/publish";
import { argumentsOf, defineTool, parse, succeeded } from "../../tool-calls/tool";
import type { Delegation } from "../delegation";

const briefChange = z.object({ op: z.literal("update_brief"), changes: briefChangesSchema });
const schema = z.object({
  operations: z
    .array(z.discriminatedUnion("op", [...itemOperationSchemas, briefChange]))
    .min(1)
    .max(50),
});

export const proposeEdits = defineTool({
  name: "edit_trip",
  description:
    "Change your copy of the trip by item id, and see what the checker says. The coordinator applies your edits.",
  schema,
  offered: z.object({ operations: z.array(z.union(itemOperationSchemas)) }),
  async run({ operations }, { run, delegation }: { run: AgentRun; delegation: Delegation }) {
    const before = await workingCopy(run, delegation.cardId);
    const { trip } = (await finishInTurns(applying(before, operations, planningContext(run)))).state;
    return { changes: trip?.changes, problems: trip?.problems };
  },
});

export function proposedEdits(run: AgentRun, cardId: string): Change[] {
  return toolCallsOf(run.history.turn, cardId)
    .filter((call) => call.name === proposeEdits.name && succeeded(call))
    .flatMap((call) => parse(schema, argumentsOf(call)).operations);
}

/** The state as one specialist sees it: with its own edits, and no other's. */
export async function workingCopy(run: AgentRun, cardId: string): Promise<State> {
  const edits = proposedEdits(run, cardId);
  const { state } = run.history;
  return edits.length > 0 ? (await finishInTurns(applying(state, edits, planningContext(run)))).state : state;
}

import { z } from "zod";
import type { AgentRun } from "../../agent-run";
import { defineTool, ToolError, type Tool } from "../../tool";
import { assignmentFor } from "../assignment";
import type { Delegation } from "../delegation";
import type { LookUp, Specialist } from "../specialist";
import { askTraveller } from "./ask-traveller";
import { proposeEdits, workingCopy } from "./propose-edits";

type Context = { run: AgentRun; delegation: Delegation };

const tools = new WeakMap<Specialist, Tool<Context>[]>();

/** What a planner may call on a specialist's behalf: its own look-ups again, a question, and, if it schedules, edits. */
export function toolsOf(specialist: Specialist): Tool<Context>[] {
  const all = tools.get(specialist) ?? [
    askTraveller,
    ...specialist.gathers.map(asTool),
    ...(specialist.edits ? [proposeEdits] : []),
  ];
  tools.set(specialist, all);
  return all;
}

function asTool({ name, description, find }: LookUp): Tool<Context> {
  return defineTool({
    name,
    description,
    schema: z.object({ stop: z.string().optional().describe("One place's name") }),
    run({ stop }, { run, delegation }: Context) {
      const found = find(assignmentFor(run, stop ?? delegation.stop, workingCopy(run, delegation.cardId)));
      if (!found) throw new ToolError("The brief does not have the places and dates for that yet.");
      return found;
    },
  });
}

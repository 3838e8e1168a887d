import type { AgentRun } from "../../agent-run";
import type { Tool } from "../../tool-calls/tool";
import type { Delegation } from "../delegation";
import type { Specialist } from "../specialist";
import { askTraveller } from "./ask-traveller";
import { proposeEdits } from "./propose-edits";
import { submitTool } from "./submit";

type Context = { run: AgentRun; delegation: Delegation };

const tools = new WeakMap<Specialist, Tool<Context>[]>();

/** What a planner may call on a specialist's behalf: a question, its decisions, and, if it schedules, edits. */
export function toolsOf(specialist: Specialist): Tool<Context>[] {
  const all = tools.get(specialist) ?? [
    askTraveller,
    ...(specialist.decides ? [submitTool(specialist)] : []),
    ...(specialist.edits ? [proposeEdits] : []),
  ];
  tools.set(specialist, all);
  return all;
}

/** A model that can submit its decisions has no need of edits one by one. */
export const toolsOfferedTo = (specialist: Specialist) =>
  toolsOf(specialist).filter((tool) => tool !== proposeEdits || !specialist.decides);

import { z } from "zod";
import type { AgentRun, History } from "@/lib/agent/agent-run";
import { coordinatorTools } from "@/lib/agent/coordinator/tools/coordinator-tools";
import { describeBrief, describeOutcome } from "@/lib/agent/wording/describe-state";
import type { Planner } from "@/lib/agent/planners/planner";
import { toolErrorResult, type ToolSpec } from "@/lib/agent/tool-calls/tool";
import type { ProviderContext } from "@/lib/providers/provider";
import type { Event } from "@/lib/transcript/transcript";
import type { State } from "@/lib/trip/state";
import { beginEdit, type EditAuthor } from "./edit";

/** What our coordinator's model is offered, for someone's own assistant to call. */
export const assistantTools: ToolSpec[] = coordinatorTools;

export const describeForAssistant = (state: State) =>
  `${describeBrief(state.brief)}\n${describeOutcome(state)}`;

const decidesElsewhere = () => Promise.reject(new Error("An outside assistant takes its own steps."));

/** Named "model", so that an outside assistant's facts are checked and labelled as a model's are. */
const ASSISTANT: Planner = { name: "model", coordinate: decidesElsewhere, report: decidesElsewhere };

const outcomeSchema = z.looseObject({ error: z.string().optional(), applied: z.boolean().optional() });

export type AssistantCall = { name: string; args: Record<string, unknown> };

/**
 * Runs one of the coordinator's tools as a direct edit. There are `events` to store only if it changed something: the
 * assistant asks its own questions, so neither a what-if nor a change that was held back leaves a proposal on the page.
 */
export async function callForAssistant(
  editor: EditAuthor,
  { name, args }: AssistantCall,
  providers: ProviderContext,
) {
  const { history: stored } = editor;
  const before = stored.state;
  let made = { state: before, undo: false };
  const history: History = {
    transcript: stored.transcript,
    turn: { id: "", parts: [], runs: [] },
    get state() {
      return made.state;
    },
    stateBeforeTurn: {},
    stateLastSeen: before,
    get stateBeforeChange() {
      return stored.stateBeforeChange;
    },
    loadUndos: (count) => stored.loadUndos(count),
    opaqueOf: () => undefined,
  };
  try {
    const { runId: id, clock: now, end } = beginEdit(editor);
    const emit: AgentRun["emit"] = (activity) => {
      if (activity.type === "published") made = { state: activity.state, undo: activity.undo ?? false };
    };
    const run = {
      ...providers,
      id,
      now,
      history,
      emit,
      planner: ASSISTANT,
      client: { tools: [], context: [] },
    };
    const found: unknown = await coordinatorTools.find((tool) => tool.name === name)?.run(args, run);
    const result = outcomeSchema.safeParse(found).data ?? { found };
    const isKept = made.state !== before && result.applied !== false && args.propose !== true;
    const events: Event[] | undefined = isKept ? end(made) : undefined;
    return { result, events };
  } catch (error) {
    return { result: outcomeSchema.parse(JSON.parse(toolErrorResult(error))), events: undefined };
  }
}

import type { AgentRun } from "../../agent-run";
import { taskTool } from "../../specialists/delegation";
import type { Tool, ToolSpec } from "../../tool-calls/tool";
import { editTrip, mendFirstTrip, warnOfPastedPlan } from "./edit-trip";
import { readFindings } from "./read-findings";
import { suggestDestinationsTool } from "./suggest-destinations";
import { mendFirstBrief, reviseBrief, updateBrief } from "./update-brief";
import { checkPlan } from "./check-plan";

/** The tools that answer at once. `task` is apart, since its result takes a specialist's work. */
export const coordinatorTools: Tool<AgentRun>[] = [
  updateBrief,
  editTrip,
  checkPlan,
  readFindings,
  suggestDestinationsTool,
];

const ours: ToolSpec[] = [taskTool, ...coordinatorTools];

/** The client runs these itself. One that takes a name of ours is left out. */
export function clientTools({ client }: Pick<AgentRun, "client">): ToolSpec[] {
  return client.tools
    .filter((tool) => !ours.some(({ name }) => name === tool.name))
    .map(({ name, description, parameters }) => ({
      name,
      description,
      parameters: parameters ?? { type: "object", properties: {} },
    }));
}

const toolsByStage = (wasRefused: boolean) => ({
  unplanned: [updateBrief, checkPlan, suggestDestinationsTool],
  justPlanned: [mendFirstBrief(wasRefused, false), mendFirstTrip],
  justCalling: [mendFirstBrief(wasRefused, true), mendFirstTrip],
  justPasted: [mendFirstBrief(wasRefused, false), checkPlan, warnOfPastedPlan],
  planned: [reviseBrief, editTrip, readFindings],
});
const AT_STAGE = toolsByStage(false);
const AFTER_REFUSAL = toolsByStage(true);

/** A schema is paid for on every request, so each is offered only where it can be of use. */
export const offeredTools = (
  run: Pick<AgentRun, "client">,
  stage: keyof typeof AT_STAGE = "unplanned",
  wasRefused = false,
): ToolSpec[] => [taskTool, ...(wasRefused ? AFTER_REFUSAL : AT_STAGE)[stage], ...clientTools(run)];

import { z } from "zod";
import type { AgentRun } from "../../agent-run";
import { withoutClutter } from "../../wording/describe-state";
import { assignmentFor } from "../../specialists/assignment";
import { specialists } from "../../specialists/specialists";
import { defineTool, ToolError } from "../../tool-calls/tool";

const lookUps = specialists.flatMap(({ gathers }) => gathers);

export const readFindings = defineTool({
  name: "read_findings",
  description: "Read what the specialists know, to answer a question without replanning.",
  schema: z.object({
    findings: z
      .enum(lookUps.map(({ name }) => name))
      .describe("look_up_places has weather, daylight and currency"),
    stop: z.string().optional().describe("One place's name"),
  }),
  run({ findings, stop }, run: AgentRun) {
    const assignment = assignmentFor(run, stop);
    const lookUp = lookUps.find(({ name }) => name === findings);
    const found = findings === "schedule_days" ? lookUp?.tell?.(assignment) : lookUp?.find(assignment);
    if (!found) throw new ToolError("The brief does not have the places and dates for that yet.");
    return withoutClutter(found);
  },
});

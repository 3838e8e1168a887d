import { finishInTurns } from "@/lib/steps";
import { z } from "zod";
import { LIMITS } from "@/lib/trip/limits";
import { readPlan } from "@/lib/understand/pasted-plan/read-plan";
import type { AgentRun } from "../../agent-run";
import { defineTool, ToolError } from "../../tool-calls/tool";
import { editTrip } from "./edit-trip";

/** For a plan that the built-in reader missed or misread, such as one in another language. */
export const checkPlan = defineTool({
  name: "check_plan",
  description: "Make the traveller's own day-by-day plan the trip, as written, and check it.",
  schema: z.object({
    text: z
      .string()
      .max(LIMITS.messageCharacters)
      .describe(
        "In English, only their days and times: 'Day 1, 3 May: Paris\\n- 09:00 Louvre\\n- Dinner at Septime @48.854,2.381'",
      ),
  }),
  async run({ text }, run: AgentRun, unread) {
    const read = await finishInTurns(readPlan(text, { now: run.now, state: run.history.state }, true));
    if (!read?.operations.length)
      throw new ToolError(read?.question?.text ?? "That holds no days with things to do in them.");
    return { ...(await editTrip.run({ operations: read.operations }, run)), ignored: unread[0] };
  },
});

import { z } from "zod";
import { finishInTurns } from "@/lib/apply/apply";
import { withTrip } from "@/lib/apply/first-plan";
import type { AgentRun } from "../../agent-run";
import { weighChange } from "../../dialogue/weigh-change";
import { locateNames } from "../../locate-names";
import { defineTool } from "../../tool";
import { unansweredCalls } from "../progress";
import { planningContext, publish } from "../publish";
import { changeResult, replySchema } from "./change-result";
import { plainBriefSchema, resolvePlainBrief } from "./plain-brief";

const schema = plainBriefSchema.extend({
  propose: z.boolean().optional().describe("A what-if: changes nothing"),
  reply: replySchema,
});

export const updateBrief = defineTool({
  name: "update_brief",
  description:
    "Record what the traveller wants, and plan or revise the trip. Fields left out stay; a list replaces the old one.",
  // A field under a name of the model's own would be lost, and the model would report it as recorded.
  schema: schema.strict(),
  // Each of these can be said in another way, and a schema is paid for on every request.
  offered: schema.omit({ notes: true, lightDays: true, freeDays: true, returnBy: true, anyOrder: true }),
  async run({ propose, reply: _, ...given }, run: AgentRun) {
    const { state: before } = run.history;
    const { changes, question, assumed = [] } = resolvePlainBrief(given, before.brief);
    const how = { propose: propose && before.trip !== undefined };
    const located = await locateNames(before, [{ op: "update_brief", changes }], planningContext(run), run);
    const { state, result } = await finishInTurns(weighChange(run, before, located, how));
    const planned = await finishInTurns(withTrip(state, planningContext(run)));
    const ask = question ?? planned.question;
    publish(run, { ...planned, question: ask });

    // Where later calls of this step will change the trip again, their results describe it.
    const isLast = unansweredCalls(run).every(({ name }) => name === "update_brief");
    return {
      ...result,
      ready: !ask,
      ask: ask && { question: ask.text, choices: ask.choices },
      assumed: assumed.length > 0 ? assumed : undefined,
      ...(isLast && result.applied && changeResult(before, planned)),
    };
  },
});

import { z } from "zod";
import { applying, finishInTurns } from "@/lib/apply/apply";
import { briefChangesSchema } from "@/lib/trip/brief";
import type { AgentRun } from "../../agent-run";
import { defineTool, parse } from "../../tool";
import { planningContext, publish } from "../publish";
import { plainBriefSchema, resolvePlainBrief, type Resolved } from "./plain-brief";

/** The built-in planner has resolved its places already, and sends them whole. */
const resolvedSchema = z.object({ changes: briefChangesSchema });

/** A field under a name of the model's own would be lost, and the model would report it as recorded. */
const strictSchema = plainBriefSchema.strict();

export const updateBrief = defineTool({
  name: "update_brief",
  description:
    "Record what the traveller has said, and only that. Fields left out stay as they are; a list replaces the old list. An existing trip is revised to match.",
  schema: z.record(z.string(), z.unknown()),
  offered: plainBriefSchema,
  async run(args, run: AgentRun) {
    const { state } = run.history;
    const {
      changes,
      question,
      assumed = [],
    }: Resolved = "changes" in args
      ? parse(resolvedSchema, args)
      : resolvePlainBrief(parse(strictSchema, args), state.brief);
    const { state: next } = await finishInTurns(
      applying(state, [{ op: "update_brief", changes }], planningContext(run)),
    );
    publish(run, { ...next, question: question ?? next.question });

    const ask = question ?? next.question;
    return {
      ready: !ask,
      ask: ask && { question: ask.text, choices: ask.choices },
      assumed: assumed.length > 0 ? assumed : undefined,
      changes: next.trip === state.trip ? undefined : next.trip?.changes,
    };
  },
});

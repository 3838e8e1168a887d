import { z } from "zod";
import { applying, finishInTurns } from "@/lib/apply/apply";
import { type Operation, operationSchema } from "@/lib/trip/operations";
import { advising } from "../../advice/advising";
import { slipsIn } from "../../advice/slips";
import { ADVICE, givenSchema } from "../../advice/schemas";
import type { AgentRun } from "../../agent-run";
import type { EditOutcome } from "../../dialogue/edits";
import { type Manner, weighChange } from "../../dialogue/weigh-change";
import { locateNames } from "../../locate-names";
import { defineTool, jsonSchema, parse, ToolError, type ToolSpec } from "../../tool-calls/tool";
import { planningContext, publish } from "../publish";
import { changeResult, replySchema } from "./change-result";
import {
  offeredItemOperationSchema,
  offeredOperationSchema,
  readOperations,
  unusedFields,
} from "./plain-operation";

const force = z.boolean().optional().describe("Apply it despite problems, once the traveller insists");
const propose = z
  .boolean()
  .optional()
  .describe("A what-if: shows the outcome and offers a button; changes nothing");

const schema = givenSchema.extend({
  operations: z.array(z.record(z.string(), z.unknown())).max(100).default([]),
  force,
  propose,
  /** The change was not asked for in so many words, so it is held back if it throws much away. */
  inferred: z.boolean().optional(),
  reply: replySchema,
});
export type EditArguments = Manner & { operations: Operation[] };

const { stays, legs, days, tips, unmet } = ADVICE;

export const editTrip = defineTool({
  name: "edit_trip",
  description: "Change the trip. The fields apply in this order. Shows the changed days and the new total.",
  schema,
  offered: z
    .object({
      operations: z.array(offeredOperationSchema).describe("In order"),
      stays,
      legs,
      days,
      tips,
      unmet,
      propose,
      force,
      reply: replySchema,
    })
    .partial(),
  async run(given, run: AgentRun, unread) {
    const { state: before } = run.history;
    const isModel = run.planner.name === "model";
    const unused: string[] = [];
    const operations = given.operations.flatMap((each) => {
      if (!isModel) return parse(operationSchema, each);
      const read = readOperations(each, before);
      unused.push(...unusedFields(each, read));
      return read;
    });
    const asked = operations.filter((operation) => operation.op !== "undo");
    const context = planningContext(run);
    const first = await locateNames(before, asked, context, run);
    const advised = await finishInTurns(
      advising(before, given, context, {
        first,
        isCoordinator: true,
        seen: run.history.stateBeforeTurn.trip,
      }),
    );
    const changes = advised.operations;
    if (asked.length < operations.length) {
      if (changes.length > 0) throw new ToolError("Undo goes in a call of its own.");
      return { ...(await undoLastChange(run)), ...(isModel && changeResult(before, run.history.state)) };
    }
    if (changes.length === 0)
      throw new ToolError([...unread, ...advised.doubts].join(" ") || "The call holds no change.");

    // A plan that the traveller wrote is laid down with its faults, which is how it gets checked.
    const isTheirs = given.days?.some(({ entries }) => entries?.some(({ exact }) => exact));
    const how = { ...given, force: given.force || (isTheirs && first.length === 0) };
    const { state, tried, result } = await finishInTurns(weighChange(run, before, changes, how));
    publish(run, state);
    if (!isModel) return { ...result, ask: state.question?.text };

    const after = result.applied
      ? state
      : (tried ?? (await finishInTurns(applying(before, changes, context))).state);
    const ofCall = [...unread, ...unused, ...advised.doubts];
    const shown = changeResult(before, after, [...ofCall, ...slipsIn(after, given)]);
    const isHeldBack = !result.applied && !given.propose;
    return {
      ...result,
      ...shown,
      ...(isHeldBack && { warnings: ofCall.length > 0 ? ofCall : undefined }),
      changes: given.days ? undefined : result.changes,
      ask: isHeldBack
        ? "Not applied. Mend it and send the whole call again, or ask whether to do it anyway."
        : state.question?.text,
    };
  },
});

/** `edit_trip` as offered once the first trip is on screen, for the coordinator to correct it before answering. */
export const mendFirstTrip: ToolSpec = {
  name: editTrip.name,
  description: "Put right what is wrong in the trip.",
  parameters: jsonSchema(
    z
      .object({
        operations: z.array(offeredItemOperationSchema),
        stays,
        legs,
        days,
        tips,
        reply: replySchema,
      })
      .partial(),
  ),
};

/** A pasted plan stays as it was written, so a model may only say what it knows beside it. */
export const warnOfPastedPlan: ToolSpec = {
  name: editTrip.name,
  description: "Put your warnings beside the items and days that they are about.",
  parameters: jsonSchema(z.object({ tips, reply: replySchema })),
};

async function undoLastChange(run: AgentRun): Promise<EditOutcome & { whose?: string }> {
  await run.history.loadUndos(1);
  const state = run.history.stateBeforeChange;
  if (!state)
    throw new ToolError(
      "There is no earlier version of this trip. To take something back, remove it or clear its field.",
    );
  const whose = run.history.state.group?.changedBy;
  run.emit({ type: "published", state, undo: true });
  return { applied: true, undone: true, whose };
}

import { z } from "zod";
import { finishInTurns } from "@/lib/apply/apply";
import { fold } from "@/lib/trip/fold";
import {
  type Change,
  dayOperationSchemas,
  itemOperationSchemas,
  operationSchema,
} from "@/lib/trip/operations";
import type { State } from "@/lib/trip/state";
import type { AgentRun } from "../../agent-run";
import type { EditOutcome } from "../../dialogue/edits";
import { weighChange } from "../../dialogue/weigh-change";
import { defineTool, ToolError } from "../../tool";
import { publish } from "../publish";

const force = z.boolean().optional().describe("Only once the traveller has heard the problems and insists");
const propose = z
  .boolean()
  .optional()
  .describe("For a what-if, or where you doubt what was meant: changes nothing, and offers it with a button");
const undo = z.object({ op: z.literal("undo") });

const schema = z.object({
  operations: z.array(operationSchema).min(1).max(100),
  force,
  propose,
  /** The change was not asked for in so many words, so it is held back if it throws much away. */
  inferred: z.boolean().optional(),
});
export type EditArguments = z.infer<typeof schema>;

export const editTrip = defineTool({
  name: "edit_trip",
  description:
    "Change the days of the trip by item id, or undo the last change. An edit that causes problems is not applied.",
  schema,
  offered: z.object({
    operations: z.array(z.union([...itemOperationSchemas, ...dayOperationSchemas, undo])),
    force,
    propose,
  }),
  async run({ operations, ...how }, run: AgentRun) {
    const changes = operations
      .filter((operation) => operation.op !== "undo")
      .map((change) => (run.planner.name === "model" ? asMeant(change, run.history.state) : change));
    if (changes.length === 0) return undoLastChange(run);
    if (changes.length < operations.length) throw new ToolError("Undo goes in a call of its own.");

    const { state, result } = await finishInTurns(weighChange(run, run.history.state, changes, how));
    publish(run, state);
    return { ...result, ask: state.question?.text };
  },
});

/** A model may give an item's title for its id, and means nothing by an empty `beforeId`. */
function asMeant(change: Change, { trip }: State): Change {
  const given = "itemId" in change ? change.itemId : undefined;
  if (!("itemId" in change) || given === undefined) return change;
  const titled = trip?.items.filter(({ title }) => fold(title) === fold(given)) ?? [];
  const itemId = (titled.length === 1 && titled[0]?.id) || given;
  return change.op === "move"
    ? { ...change, itemId, beforeId: change.beforeId || undefined }
    : { ...change, itemId };
}

async function undoLastChange(run: AgentRun): Promise<EditOutcome> {
  await run.history.loadUndos(1);
  const state = run.history.stateBeforeChange;
  if (!state) throw new ToolError("There is no change to undo.");
  run.emit({ type: "published", state, undo: true });
  return { applied: true, undone: true };
}

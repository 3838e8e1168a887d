import { z } from "zod";
import { finish, finishInTurns, type Steps } from "@/lib/schedule/steps";
import { fold } from "@/lib/trip/fold";
import {
  type Change,
  dayOperationSchemas,
  isBriefOperation,
  itemOperationSchemas,
  operationSchema,
} from "@/lib/trip/operations";
import type { State } from "@/lib/trip/state";
import { listOf } from "@/lib/trip/words";
import type { AgentRun } from "../../agent-run";
import { dryRun } from "../../dialogue/dry-run";
import type { EditOutcome } from "../../dialogue/edits";
import { lossesOf } from "../../dialogue/losses";
import { offer, warning } from "../../dialogue/proposal";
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
  run({ operations, ...how }, run: AgentRun) {
    const changes = operations
      .filter((operation) => operation.op !== "undo")
      .map((change) => (run.planner.name === "model" ? asMeant(change, run.history.state) : change));
    if (changes.length === 0) return undoLastChange(run);
    if (changes.length < operations.length) throw new ToolError("Undo goes in a call of its own.");
    return finishInTurns(edit(run, changes, how));
  },
});

type Outcome = EditOutcome & { changes?: string[]; problems?: string[]; losses?: string[] };

function* edit(run: AgentRun, operations: Change[], how: Omit<EditArguments, "operations">): Steps<Outcome> {
  const { state } = run.history;
  const { after, differences, problems } = yield* dryRun(run, operations);
  if (how.propose) {
    publish(run, { ...state, question: offer("Shall I make that change?", operations, differences) });
    return { applied: false, changes: differences, problems };
  }

  const { bookings, plan } = lossesOf(state, after, operations);
  const losses = how.force ? [] : [...bookings, ...(how.inferred ? plan : [])];
  if (losses.length > 0) {
    const text = `I have not made that change, because it would ${listOf(losses)}. Shall I do it anyway?`;
    publish(run, { ...state, question: warning(text, operations, differences) });
    return { applied: false, losses };
  }

  const ofItems = operations.filter((operation) => !isBriefOperation(operation));
  if (how.force || ofItems.length === 0 || problems.length === 0) {
    publish(run, after);
    return { applied: true, editedItems: ofItems.length > 0 || undefined, changes: after.trip?.changes };
  }
  // What was said of the trip as a whole need not wait for the edit that is in doubt.
  const ofBrief = operations.filter(isBriefOperation);
  if (ofBrief.length > 0) {
    const first = yield* edit(run, ofBrief, { force: true });
    const planned = new Set(run.history.state.trip?.items.map(({ id }) => id));
    const rest = ofItems.filter(
      (operation) => !("itemId" in operation) || planned.has(operation.itemId ?? ""),
    );
    // With no pause, or a crash after the first half would have it made twice.
    return { ...(rest.length > 0 && finish(edit(run, rest, how))), ...first };
  }
  const text = `I have not made that change, because it causes ${problems.length > 1 ? "problems" : "a problem"}. ${problems.join(" ")} Shall I do it anyway?`;
  publish(run, { ...state, question: warning(text, operations, differences) });
  return { applied: false, problems };
}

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

function undoLastChange(run: AgentRun): Outcome {
  const state = run.history.stateBeforeChange;
  if (!state) throw new ToolError("There is no change to undo.");
  run.emit({ type: "published", state, undo: true });
  return { applied: true, undone: true };
}

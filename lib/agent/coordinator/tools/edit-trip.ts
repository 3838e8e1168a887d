import { z } from "zod";
import { fold } from "@/lib/trip/fold";
import { type Change, itemOperationSchemas, operationSchema } from "@/lib/trip/operations";
import type { State } from "@/lib/trip/state";
import type { AgentRun } from "../../agent-run";
import { applyOperations } from "../../apply-operations";
import { defineTool, ToolError } from "../../tool";
import { planningContext, publish } from "../publish";

const force = z.boolean().optional().describe("Only once the traveller has heard the problems and insists");
const undo = z.object({ op: z.literal("undo") });

export const editTrip = defineTool({
  name: "edit_trip",
  description:
    "Change the days of the trip by item id, or undo the last change. An edit that causes problems is not applied.",
  schema: z.object({ operations: z.array(operationSchema).min(1).max(50), force }),
  offered: z.object({ operations: z.array(z.union([...itemOperationSchemas, undo])), force }),
  run({ operations, force }, run: AgentRun) {
    const changes = operations
      .filter((operation) => operation.op !== "undo")
      .map((change) => (run.planner.name === "model" ? asMeant(change, run.history.state) : change));
    if (changes.length === 0) return undoLastChange(run);
    if (changes.length < operations.length) throw new ToolError("Undo goes in a call of its own.");

    const { state } = run.history;
    const edited = applyOperations(state, changes, planningContext(run));
    const movesItems = changes.some(({ op }) => op !== "book" && op !== "update_brief");
    const problems = force || !movesItems ? [] : newProblems(state, edited);
    if (problems.length === 0) {
      publish(run, edited);
      return { applied: true, changes: edited.trip?.changes };
    }
    const question = {
      about: "confirm",
      text: `I have not made that change, because it causes ${problems.length > 1 ? "problems" : "a problem"}. ${problems.join(" ")} Shall I do it anyway?`,
      choices: ["Leave it as it is", "Do it anyway"],
      pending: z.json().parse(JSON.parse(JSON.stringify(changes))),
    };
    publish(run, { ...state, question });
    return { applied: false, problems };
  },
});

/** A model may give an item's title for its id, and means nothing by an empty `beforeId`. */
function asMeant(change: Change, { trip }: State): Change {
  if (!("itemId" in change) || !change.itemId) return change;
  const named = change.itemId;
  const titled = trip?.items.filter(({ title }) => fold(title) === fold(named)) ?? [];
  const itemId = (titled.length === 1 && titled[0]?.id) || named;
  return change.op === "move"
    ? { ...change, itemId, beforeId: change.beforeId || undefined }
    : { ...change, itemId };
}

function undoLastChange(run: AgentRun) {
  const state = run.history.stateBeforeChange;
  if (!state) throw new ToolError("There is no change to undo.");
  run.emit({ type: "published", state, undo: true });
  return { applied: true, undone: true };
}

function newProblems(before: State, after: State): string[] {
  const known = new Set(before.trip?.problems.map(({ message }) => message));
  return (after.trip?.problems ?? []).flatMap(({ message, itemId }) =>
    itemId && !known.has(message) ? [message] : [],
  );
}

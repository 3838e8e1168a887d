import { applying } from "@/lib/apply/apply";
import type { Steps } from "@/lib/steps";
import { toolCallsOf } from "@/lib/transcript/select";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import { isBriefOperation, isPaste, type Change, type Operation } from "@/lib/trip/operations";
import type { AgentRun } from "../../agent-run";
import { planningContext } from "../../coordinator/publish";
import { hear } from "../../dialogue/hear";
import { errorIn } from "../../tool";
import { type BuiltInReply, call } from "./reply";

/** Each one is tried in turn. */
const MOST_TRIED = 8;

const itemOf = (operation: Operation) => ("itemId" in operation ? operation.itemId : undefined);

/**
 * A batch is refused whole, but one sight that cannot be had is no reason to lose the rest of a message. Changes to the
 * brief may build on each other, so they stand or fall together.
 */
export function* whatCanBeDone(run: AgentRun, operations: Operation[]): Steps<Change[]> {
  const { state } = run.history;
  if (!state.trip || operations.length < 2 || operations.length > MOST_TRIED || isPaste(operations))
    return [];
  const kept: Change[] = [];
  const stuck = new Set<string>();
  for (const operation of operations) {
    const item = itemOf(operation);
    if (operation.op === "undo" || (item && stuck.has(item))) continue;
    try {
      if (!isBriefOperation(operation)) yield* applying(state, [...kept, operation], planningContext(run));
      kept.push(operation);
    } catch (error) {
      if (!(error instanceof RefusedEdit)) throw error;
      if (item) stuck.add(item);
    }
  }
  return kept.length < operations.length ? kept : [];
}

/** After the message's changes were refused, a second call with those that can be made. */
export function* recordingTheRest(run: AgentRun): Steps<BuiltInReply | undefined> {
  const [tried, again] = toolCallsOf(run.history.turn).filter(
    ({ name, runId }) => name === "edit_trip" && runId === run.id,
  );
  if (again || !tried?.result || !errorIn(tried.result) || hear(run).choice) return undefined;
  const operations = yield* whatCanBeDone(run, hear(run).operations);
  return operations.length > 0 ? { calls: [call("edit_trip", { operations, inferred: true })] } : undefined;
}

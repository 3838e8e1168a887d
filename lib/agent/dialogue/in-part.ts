import { applying } from "@/lib/apply/apply";
import type { Steps } from "@/lib/steps";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import { isBriefOperation, isPaste, type Change, type Operation } from "@/lib/trip/operations";
import type { State } from "@/lib/trip/state";
import type { AgentRun } from "../agent-run";
import { planningContext } from "../coordinator/publish";

/** A batch with more edits than this is not tried edit by edit. */
const MOST_TRIED = 8;

const itemOf = (operation: Operation) => ("itemId" in operation ? operation.itemId : undefined);

/**
 * A batch is refused whole, but one sight that cannot be had is no reason to lose the rest of a message. Changes to the
 * brief may build on each other, so they stand or fall together.
 */
export function* whatCanBeDone(run: AgentRun, state: State, operations: Operation[]): Steps<Change[]> {
  const edits = operations.filter((operation) => !isBriefOperation(operation));
  if (operations.length < 2 || edits.length > MOST_TRIED || isPaste(operations)) return [];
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

import { apply } from "@/lib/apply/apply";
import type { Change, Operation } from "@/lib/trip/operations";
import { RefusedEdit } from "@/lib/trip/refused-edit";
import type { AgentRun } from "../agent-run";
import { planningContext } from "../coordinator/publish";

/** What a change would come to. Nothing is published. */
export function dryRun(run: AgentRun, operations: Change[]) {
  const { state } = run.history;
  const after = apply(state, operations, planningContext(run)).state;
  const known = new Set(state.trip?.problems.map(({ message }) => message));
  const problems = (after.trip?.problems ?? []).flatMap(({ message, itemId }) =>
    itemId && !known.has(message) ? [message] : [],
  );
  return { after, problems, differences: after.trip === state.trip ? [] : (after.trip?.changes ?? []) };
}

/** A dry run that may be refused, for a change that nobody has asked for yet. */
export function tryOut(
  run: AgentRun,
  operations: Operation[],
): ReturnType<typeof dryRun> | { refusal: string } {
  try {
    return dryRun(
      run,
      operations.filter((operation) => operation.op !== "undo"),
    );
  } catch (error) {
    if (error instanceof RefusedEdit) return { refusal: error.message };
    throw error;
  }
}

import { applying } from "@/lib/apply/apply";
import { finish, type Steps } from "@/lib/schedule/steps";
import { word, wordAll } from "@/lib/trip/notices/notice";
import type { Change, Operation } from "@/lib/trip/operations";
import { RefusedEdit } from "@/lib/trip/refused-edit";
import type { State } from "@/lib/trip/state";
import type { AgentRun } from "../agent-run";
import { planningContext } from "../coordinator/publish";

type DryRun = { after: State; problems: string[]; differences: string[] };

/** What a change would come to. Nothing is published. */
export function* dryRun(run: AgentRun, operations: Change[]): Steps<DryRun> {
  const { state, changes, problems } = yield* applying(run.history.state, operations, planningContext(run));
  return {
    after: state,
    problems: problems.filter(({ itemId }) => itemId).map((problem) => word(problem, run.locale)),
    differences: wordAll(changes, run.locale),
  };
}

/** A dry run that may be refused, for a change that nobody has asked for yet. */
export function tryOut(run: AgentRun, operations: Operation[]): DryRun | { refusal: string } {
  try {
    return finish(
      dryRun(
        run,
        operations.filter((operation) => operation.op !== "undo"),
      ),
    );
  } catch (error) {
    if (error instanceof RefusedEdit) return { refusal: error.message };
    throw error;
  }
}

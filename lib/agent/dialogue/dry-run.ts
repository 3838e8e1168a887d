import { applying, type Outcome } from "@/lib/apply/apply";
import { finish, finishInTurns, type Steps } from "@/lib/steps";
import { word, wordProposed } from "@/lib/trip/notices/notice";
import type { Operation } from "@/lib/trip/operations";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import type { State } from "@/lib/trip/state";
import type { AgentRun } from "../agent-run";
import { planningContext } from "../coordinator/publish";

type DryRun = { after: State; differences: string[] } | { refusal: string };

/** All that a change comes to, its new problems included, in the traveller's formats. */
export const differencesIn = ({ changes, problems }: Outcome, locale?: string) => [
  ...wordProposed(changes, locale),
  ...problems.map((problem) => word(problem, locale)),
];

const dryRuns = new WeakMap<State, Map<Operation[], DryRun>>();

/** Replans ahead, giving way to other requests, so that wording a reply finds its dry runs done. */
export async function rehearse(run: AgentRun, changes: Operation[][]): Promise<void> {
  const done = new Map<Operation[], DryRun>();
  for (const operations of changes) done.set(operations, await finishInTurns(tryOut(run, operations)));
  dryRuns.set(run.history.state, done);
}

/** What a change would come to. Nothing is published. */
export const dryRun = (run: AgentRun, operations: Operation[]): DryRun =>
  dryRuns.get(run.history.state)?.get(operations) ?? finish(tryOut(run, operations));

function* tryOut(run: AgentRun, operations: Operation[]): Steps<DryRun> {
  const { state } = run.history;
  const changes = operations.filter((operation) => operation.op !== "undo");
  if (changes.length < operations.length) return { after: state, differences: ["Undo the last change."] };
  try {
    const outcome = yield* applying(state, changes, planningContext(run));
    return { after: outcome.state, differences: differencesIn(outcome, run.locale) };
  } catch (error) {
    if (error instanceof RefusedEdit) return { refusal: error.message };
    throw error;
  }
}

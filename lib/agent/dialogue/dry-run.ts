import { apply, type Outcome } from "@/lib/apply/apply";
import { word, wordAll } from "@/lib/trip/notices/notice";
import type { Operation } from "@/lib/trip/operations";
import { RefusedEdit } from "@/lib/trip/refused-edit";
import type { State } from "@/lib/trip/state";
import type { AgentRun } from "../agent-run";
import { planningContext } from "../coordinator/publish";

type DryRun = { after: State; differences: string[] } | { refusal: string };

/** All that a change comes to, its new problems included, in the traveller's formats. */
export const differencesIn = ({ changes, problems }: Outcome, locale?: string) => [
  ...wordAll(changes, locale),
  ...problems.map((problem) => word(problem, locale)),
];

/** A what-if is answered and then proposed, from one replan. */
const dryRuns = new WeakMap<Operation[], DryRun>();

/** What a change would come to. Nothing is published. */
export function dryRun(run: AgentRun, operations: Operation[]): DryRun {
  const known = dryRuns.get(operations) ?? tryOut(run, operations);
  dryRuns.set(operations, known);
  return known;
}

function tryOut(run: AgentRun, operations: Operation[]): DryRun {
  const { state } = run.history;
  const changes = operations.filter((operation) => operation.op !== "undo");
  if (changes.length < operations.length)
    return { after: state, differences: ["The last change is undone."] };
  try {
    const outcome = apply(state, changes, planningContext(run));
    return { after: outcome.state, differences: differencesIn(outcome, run.locale) };
  } catch (error) {
    if (error instanceof RefusedEdit) return { refusal: error.message };
    throw error;
  }
}

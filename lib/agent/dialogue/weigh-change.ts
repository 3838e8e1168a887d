import { applying, type Outcome, type Steps } from "@/lib/apply/apply";
import { isSoft } from "@/lib/trip/checks/soft";
import { word, wordAll, wordProposed } from "@/lib/trip/notices/notice";
import { type Change, isBriefOperation, isPaste } from "@/lib/trip/operations";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import type { State } from "@/lib/trip/state";
import { listOf } from "@/lib/trip/wording/words";
import type { AgentRun } from "../agent-run";
import { planningContext } from "../coordinator/publish";
import { differencesIn } from "./dry-run";
import type { EditOutcome } from "./edits";
import { whatCanBeDone } from "./in-part";
import { lossesOf } from "./losses";
import { offer, warning } from "./proposal";
import { changedUnasked } from "./unasked";

export type Manner = { force?: boolean; propose?: boolean; inferred?: boolean };
type Weighed = {
  state: State;
  /** What the change would have come to, where it is only proposed. */
  tried?: State;
  result: EditOutcome & { changes?: string[]; problems?: string[]; losses?: string[] };
};

const writesDays = (operations: Change[]) => operations.some(({ op }) => op === "write_days");

/** The state with a change made, or with a proposal of it where it would do harm that was not asked for. */
export function* weighChange(run: AgentRun, state: State, operations: Change[], how: Manner): Steps<Weighed> {
  const ofBrief = operations.filter(isBriefOperation);
  const ofDays = operations.filter((operation) => !isBriefOperation(operation));
  // Written days count on the rest of their call, so it stands or falls as one.
  const isMixed =
    !writesDays(operations) &&
    ofBrief.length > 0 &&
    ofDays.length > 0 &&
    !how.propose &&
    !isPaste(operations);
  try {
    const outcome = yield* applying(state, operations, planningContext(run));
    const whole = judge(run, state, operations, outcome, how);
    // A model is never told that a call both went in and was held back.
    if (!isMixed || whole.result.applied || whole.result.losses || run.planner.name === "model") return whole;
  } catch (error) {
    if (!(error instanceof RefusedEdit)) throw error;
    // A model can mend its call. What the traveller accepted as a whole stands or falls as one.
    const isDivisible = run.planner.name === "built-in" && !how.propose && !how.force;
    const rest = isDivisible ? yield* whatCanBeDone(run, state, operations) : [];
    if (rest.length > 0) {
      const part = yield* weighChange(run, state, rest, how);
      return { ...part, result: { ...part.result, refused: error.message } };
    }
    if (!isMixed) throw error;
  }

  // What was said of the trip as a whole need not wait for an edit that is refused or in doubt.
  const first = yield* weighChange(run, state, ofBrief, how);
  if (!first.result.applied) return first;
  try {
    const rest = yield* weighChange(run, first.state, ofDays, how);
    return { state: rest.state, result: { ...first.result, ...rest.result, applied: true } };
  } catch (error) {
    if (!(error instanceof RefusedEdit)) throw error;
    return { state: first.state, result: { ...first.result, refused: error.message } };
  }
}

function judge(run: AgentRun, state: State, operations: Change[], outcome: Outcome, how: Manner): Weighed {
  const { locale } = run;
  const changes = wordAll(outcome.changes, locale);
  const differences = differencesIn(outcome, locale);
  if (how.propose) {
    const question = offer("Shall I make that change?", operations, differences);
    return {
      state: { ...state, question },
      tried: outcome.state,
      result: { applied: false, changes: differences },
    };
  }

  const { bookings, plan, stranded } = lossesOf(state, outcome.state, operations);
  const unasked =
    run.planner.name === "model" && !isPaste(operations) ? changedUnasked(run, state, outcome.state) : [];
  const losses = [
    ...(how.force ? [] : [...bookings, ...(how.inferred ? plan : [])]),
    ...unasked.map((stated) => `change ${stated}`),
  ];
  if (losses.length > 0) {
    const text = `I have not made that change, because it would ${listOf(losses)}. Shall I do it anyway?`;
    return {
      state: { ...state, question: warning(text, operations, differences, stranded) },
      result: { applied: false, losses },
    };
  }

  const editedItems = !operations.every(isBriefOperation) || undefined;
  const movesArrival = (operation: Change) =>
    operation.op === "retime" &&
    state.trip?.items.some(({ id, written }) => id === operation.itemId && written?.isArrival);
  // A delay has happened, whatever it causes, a pasted plan is laid down with its faults, and a first trip has nothing to harm.
  const mayWait =
    editedItems &&
    state.trip &&
    !how.force &&
    !operations.some(movesArrival) &&
    operations.every(({ op }) => !/^(delay|write_plan|fix)$/.test(op));
  const faults = outcome.problems.filter((each) => !(writesDays(operations) && isSoft(each)));
  const problems = mayWait ? faults.flatMap((each) => (each.itemId ? word(each, locale) : [])) : [];
  if (problems.length > 0) {
    const text = `I have not made that change, because it causes ${problems.length > 1 ? "problems" : "a problem"}. ${problems.join(" ")} Shall I do it anyway?`;
    return {
      state: { ...state, question: warning(text, operations, wordProposed(outcome.changes, locale)) },
      result: { applied: false, problems },
    };
  }
  return { state: outcome.state, result: { applied: true, editedItems, changes: state.trip && changes } };
}

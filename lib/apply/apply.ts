import { nextQuestion } from "@/lib/schedule/questions/next-question";
import { finish, type Steps } from "@/lib/steps";
import { type Difference, differencesOf } from "@/lib/trip/wording/differences";
import { formatDate } from "@/lib/trip/basics/time";
import { newIn } from "@/lib/trip/notices/notice";
import type { Notice } from "@/lib/trip/notices/schema";
import { type Change, isBriefOperation } from "@/lib/trip/operations";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import type { State } from "@/lib/trip/state";
import type { Problem } from "@/lib/trip/trip";
import { describeChanges, withChanges } from "./changes/describe-changes";
import { editBrief } from "./edit-brief";
import { withTrip } from "./first-plan";
import { withTipsFollowingDays } from "./follow-days";
import type { ApplyContext, Plan } from "./plan";
import { planAround } from "./plan-whole";
import { revise } from "./revise";
import { keepingPast } from "./keep-past";

export { finishInTurns, type Steps } from "@/lib/steps";

export type Outcome = {
  state: State;
  /** What differs, in the brief and in the trip. `word` puts each into a sentence. */
  changes: Notice[];
  /** The same for the brief alone, as values. */
  differences: Difference[];
  /** The problems that the trip did not have before. */
  problems: Problem[];
};

/**
 * The one way that a brief or a trip changes: for the form, the buttons, the built-in planner and a model.
 * It stores nothing, so a what-if, a proposal and a dry run are the same call.
 *
 * The operations apply in order, or else none does and `RefusedEdit` says why. While the brief lacks something, the
 * state holds the question, and any earlier trip stays as it was.
 */
export const apply = (state: State, operations: Change[], context: ApplyContext): Outcome =>
  finish(applying(state, operations, context));

/** `apply`, step by step, for a batch too long to hold the event loop for. */
export function* applying(before: State, operations: Change[], context: ApplyContext): Steps<Outcome> {
  const { brief, trip } = before;
  const revised = (held: State & Plan) => revise(held, operations, context);
  const after =
    brief && trip
      ? withTipsFollowingDays(
          before,
          yield* keepingPast({ ...before, brief, trip }, operations, context.now, revised),
        )
      : yield* begin(before, operations, context);
  // While a question is open the trip is the old one, and says nothing of the new brief.
  const isRevised = after.trip !== undefined && !after.question;
  const changes = describeChanges(before, isRevised ? after : { brief: after.brief });
  return {
    state: after.trip && isRevised ? { ...after, trip: withChanges(after.trip, trip ? changes : []) } : after,
    changes,
    differences: differencesOf(brief, after.brief),
    problems: newIn(after.trip?.problems, trip?.problems),
  };
}

/** With no trip yet, the brief is filled in first. One is planned here only if there is something to do to its days. */
function* begin(state: State, operations: Change[], context: ApplyContext): Steps<State> {
  const brief = editBrief(state.brief, operations.filter(isBriefOperation));
  const question = nextQuestion(brief, context.now);
  const ofDays = operations.filter((operation) => !isBriefOperation(operation));
  if (ofDays.length === 0) return { brief, trip: state.trip, question };
  const { trip } = yield* withTrip({ brief, question }, context);
  if (trip) {
    const edited = yield* revise({ brief, trip }, ofDays, context);
    if (!edited.brief || !edited.trip || ofDays.some(({ op }) => op !== "add")) return edited;
    return { ...edited, trip: yield* planAround({ brief: edited.brief, trip: edited.trip }, context) };
  }

  // What is asked for along with the first details of a trip waits in its brief.
  const wishes = ofDays.flatMap((operation) => {
    if (operation.op !== "add" && operation.op !== "day_trip") return [];
    const [name, start] = operation.op === "add" ? [operation.title, operation.start] : [operation.name];
    // A list of wishes holds each name once, so a repeated title is told apart by its day.
    const { date } = operation;
    const isRepeated = ofDays.filter((other) => other.op === "add" && other.title === name).length > 1;
    return {
      op: "add_wish",
      list: "mustSee",
      name: date && isRepeated ? `${name}, ${formatDate(date)}` : name,
      date,
      start,
    } as const;
  });
  if (wishes.length < ofDays.length || ofDays.length === operations.length)
    throw new RefusedEdit(`There is no trip to change yet. ${question?.text ?? ""}`.trim());
  return { brief: editBrief(brief, wishes), question };
}

import type { Steps } from "@/lib/steps";
import { checkTrip } from "@/lib/trip/checks/check";
import { isItemOperation, type ItemOperation } from "@/lib/trip/operations";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import type { Problem } from "@/lib/trip/trip";
import { mendsInTurn } from "@/lib/trip/written/mend-in-turn";
import type { Plan } from "../plan";
import { clockMinutes, localDate, localMinutes } from "@/lib/trip/basics/time";
import { KITCHENS } from "@/lib/trip/day/meal-near";

const MOST_ROUNDS = 60;
const URGENCY = ["closed", "pace", "travel", "overlap", "limits", "order"];

type Edit = (plan: Plan, operation: ItemOperation) => Plan;

/** Only the remedies that edit items. A higher budget or other dates are the traveller's to choose. */
const remediesFor = ({ choices = [] }: Problem) =>
  choices.flatMap(({ operations = [] }) =>
    operations.length > 0 && operations.every(isItemOperation) ? [operations] : [],
  );

const problemsOn = ({ brief, trip }: Plan, date: string | undefined) =>
  checkTrip(brief, trip).filter(
    ({ itemId }) =>
      itemId && (!date || trip.items.some(({ id, start }) => id === itemId && localDate(start) === date)),
  );

function attempt(plan: Plan, operations: ItemOperation[], edit: Edit): Plan | undefined {
  try {
    return operations.reduce((each, operation) => edit(each, operation), plan);
  } catch (error) {
    if (error instanceof RefusedEdit) return undefined;
    throw error;
  }
}

/** Counts the meals and sights that start after their suitable hours, which the checker does not report. */
const atOddHours = ({ trip }: Plan) =>
  trip.items.filter(({ meal, suits, start }) => {
    const until = meal ? KITCHENS[meal].until : suits && clockMinutes(suits.until);
    return until !== undefined && localMinutes(start) >= until;
  }).length;

/** The plan with the first of some remedies that leaves it with fewer problems, and if it can, nothing at an odd hour. */
function* eased(plan: Plan, remedies: ItemOperation[][], edit: Edit): Steps<Plan> {
  const problems = checkTrip(plan.brief, plan.trip).length;
  let fallback: Plan | undefined;
  for (const operations of remedies) {
    yield;
    const mended = attempt(plan, operations, edit);
    if (!mended || checkTrip(mended.brief, mended.trip).length >= problems) continue;
    const losesAWish = (mended.brief.mustSee?.length ?? 0) < (plan.brief.mustSee?.length ?? 0);
    if (atOddHours(mended) <= atOddHours(plan) && !(fallback && losesAWish)) return mended;
    fallback ??= mended;
  }
  return fallback ?? plan;
}

/** The traveller's own plan gets the changes that were listed for it, and no others. */
function* fixAsListed(before: Plan, date: string | undefined, edit: Edit): Steps<Plan> {
  const problems = problemsOn(before, date);
  const mends = yield* mendsInTurn(before.brief, before.trip, problems);
  let plan = before;
  for (const steps of new Set(mends.values())) {
    yield;
    plan =
      attempt(
        plan,
        steps.flatMap(({ edits }) => edits),
        edit,
      ) ?? plan;
  }
  for (const problem of problems.filter((each) => !mends.has(each)))
    if (problemsOn(plan, date).some(({ message }) => message === problem.message))
      plan = yield* eased(plan, remediesFor(problem).slice(0, 1), edit);
  // A day that the changes have left crowded is eased, and then one that doubles back is put in order.
  for (const left of ["problem.lopsided", "problem.doubles-back"])
    for (const problem of problemsOn(plan, date))
      if (
        problem.code === left &&
        !problems.some(({ code, params }) => code === left && params?.date === problem.params?.date)
      )
        plan = yield* eased(plan, remediesFor(problem), edit);
  return plan;
}

/** Takes the smallest remedy of each problem in turn, checking afresh after each. What nothing mends stays a problem. */
export function* fix(before: Plan, date: string | undefined, edit: Edit): Steps<Plan> {
  if (before.brief.asWritten) return yield* fixAsListed(before, date, edit);
  let plan = before;
  const tried = new Set<string>();
  const urgency = ({ rule = "order", code }: Problem) =>
    code === "problem.closed" ? -1 : URGENCY.indexOf(rule) + Number(rule === "closed") * 2;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const [problem] = problemsOn(plan, date)
      .filter(({ message }) => !tried.has(message))
      .sort((a, b) => urgency(a) - urgency(b));
    if (!problem) break;
    tried.add(problem.message);
    plan = yield* eased(plan, remediesFor(problem), edit);
  }
  return plan;
}

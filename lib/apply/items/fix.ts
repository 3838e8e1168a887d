import type { Steps } from "@/lib/steps";
import { checkTrip } from "@/lib/trip/checks/check";
import { checked } from "@/lib/trip/checks/ways-out";
import { isItemOperation, type ItemOperation } from "@/lib/trip/operations";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import type { Problem } from "@/lib/trip/trip";
import { isOfAnOuting, mendsFor } from "@/lib/trip/written/mend";
import type { Plan } from "../plan";
import { localDate } from "@/lib/trip/basics/time";

const MOST_ROUNDS = 60;
/** One change that mends several problems beats a smaller one for each. This much is taken off for each unit gained. */
const WORTH_OF_GAIN = 1;
/** A closed door decides the day, and so goes before the hours within it. */
const URGENCY = ["closed", "pace", "travel", "overlap", "limits", "order"];

type Edit = (plan: Plan, operation: ItemOperation) => Plan;

function* remediesFor({ brief, trip }: Plan, problem: Problem): Steps<ItemOperation[][]> {
  if (brief.asWritten && isOfAnOuting(trip, problem)) {
    const mends = yield* mendsFor(checked(brief, trip), problem);
    const worth = ({ cost, gain, way }: (typeof mends)[number]) =>
      cost - (way === "drop" ? 0 : gain * WORTH_OF_GAIN);
    return mends.toSorted((a, b) => worth(a) - worth(b)).map(({ edits }) => edits);
  }
  // A higher budget or other dates are the traveller's to choose.
  return (problem.choices ?? []).flatMap(({ operations = [] }) =>
    operations.length > 0 && operations.every(isItemOperation) ? [operations] : [],
  );
}

function attempt(plan: Plan, operations: ItemOperation[], edit: Edit): Plan | undefined {
  try {
    return operations.reduce((each, operation) => edit(each, operation), plan);
  } catch (error) {
    if (error instanceof RefusedEdit) return undefined;
    throw error;
  }
}

/** Takes the smallest remedy of each problem in turn, checking afresh after each. What nothing mends stays a problem. */
export function* fix(before: Plan, date: string | undefined, edit: Edit): Steps<Plan> {
  let plan = before;
  const tried = new Set<string>();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const problems = checkTrip(plan.brief, plan.trip);
    const urgency = ({ rule = "order", code }: Problem) =>
      code === "problem.closed" ? -1 : URGENCY.indexOf(rule) + Number(rule === "closed") * 2;
    const isWanted = ({ itemId }: Problem) =>
      !date || plan.trip.items.some(({ id, start }) => id === itemId && localDate(start) === date);
    const [problem] = problems
      .filter((each) => each.itemId && !tried.has(each.message) && isWanted(each))
      .sort((a, b) => urgency(a) - urgency(b));
    if (!problem) break;
    tried.add(problem.message);
    // A written plan's mends have been tried already, and may ease a full day without ending its problem.
    const isTried = plan.brief.asWritten && isOfAnOuting(plan.trip, problem);
    for (const operations of yield* remediesFor(plan, problem)) {
      yield;
      const mended = attempt(plan, operations, edit);
      if (!mended || (!isTried && checkTrip(mended.brief, mended.trip).length >= problems.length)) continue;
      plan = mended;
      break;
    }
  }
  return plan;
}

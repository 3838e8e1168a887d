import { isDeepStrictEqual } from "node:util";
import { reviewEdits } from "@/lib/schedule/plan-trip";
import { nextQuestion } from "@/lib/schedule/questions/next-question";
import type { Steps } from "@/lib/steps";
import { isSame } from "@/lib/trip/basics/is-same";
import type { Brief } from "@/lib/trip/brief";
import { differencesOf } from "@/lib/trip/wording/differences";
import { itemOf } from "@/lib/trip/edits/edit";
import { LIMITS } from "@/lib/trip/limits";
import { type BriefOperation, type Change, isBriefOperation } from "@/lib/trip/operations";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import type { State } from "@/lib/trip/state";
import { FIELDS, invalidates } from "@/lib/trip/wishes/fields";
import { editBrief } from "./edit-brief";
import { type DayOperation, editDays } from "./items/edit-days";
import type { ApplyContext, Plan } from "./plan";
import { planWhole } from "./plan-whole";
import { planningTime } from "./planning-time";
import { fix } from "./items/fix";

/** Consecutive changes to the brief go together, and each change to the days goes alone. */
function inRuns(operations: Change[]): (BriefOperation[] | DayOperation)[] {
  const runs: (BriefOperation[] | DayOperation)[] = [];
  for (const operation of operations) {
    const last = runs.at(-1);
    if (!isBriefOperation(operation)) runs.push(operation);
    else if (Array.isArray(last)) last.push(operation);
    else runs.push([operation]);
  }
  return runs;
}

/**
 * Takes a trip through a batch. It is planned again only when a change to its days needs that, and at the end.
 * So changes to the brief cost one plan, however many they are.
 */
export function* revise(before: State & Plan, operations: Change[], context: ApplyContext): Steps<State> {
  let plan: Plan = { brief: before.brief, trip: before.trip };
  /** The trip as last planned or checked, with the brief that it answers. */
  let settled = plan;
  let isStale = false;
  let plans = 0;
  const timeFor = (brief: Brief) => ({ ...context, now: planningTime(before, context.now, brief) });
  const questionAbout = (brief: Brief) => nextQuestion(brief, timeFor(brief).now);

  function* replan(): Steps<void> {
    const { brief } = plan;
    if (brief.stops.length === 0) throw new RefusedEdit("A trip needs at least one stop.");
    const question = questionAbout(brief);
    if (question) throw new RefusedEdit(question.text);
    if (++plans > LIMITS.replans)
      throw new RefusedEdit(
        `One edit can plan the trip again ${LIMITS.replans} times at most. Put the changes to its dates and stops first, or send two edits.`,
      );
    settled = plan = { brief, trip: yield* planWhole(brief, timeFor(brief), plan.trip) };
    isStale = false;
  }

  const runs = inRuns(operations);
  for (const [index, run] of runs.entries()) {
    if (Array.isArray(run)) {
      for (const operation of run)
        if (operation.op === "note" && operation.itemId && operation.text)
          itemOf(plan.trip, operation.itemId);
      const brief = editBrief(plan.brief, run, plan.trip);
      const fields = differencesOf(plan.brief, brief).map(({ field }) => FIELDS[field]);
      const isInert = fields.length > 0 && fields.every((field) => field.invalidates.length === 0);
      const isRetold = differOnlyInTips(plan.brief, brief);
      isStale ||= !(isInert || isRetold) || before.question !== undefined;
      // A tip moves nothing, but may bring a price or a deadline, so the trip counts as edited.
      plan = { brief, trip: isRetold ? { ...plan.trip } : plan.trip };
      continue;
    }
    if (isStale && needsNewPlan(run, plan, settled.brief, plans)) {
      yield* replan();
    }
    const next = runs[index + 1];
    const batch = { ...context, seen: before.trip };
    const edited =
      run.op === "fix"
        ? yield* fix(plan, run.date, (each, operation) => editDays(each, operation, batch))
        : editDays(plan, run, { ...batch, next: Array.isArray(next) ? undefined : next });
    isStale ||= edited.brief.bookings !== plan.brief.bookings || edited.brief.delays !== plan.brief.delays;
    isStale ||= edited.brief.advice?.legs !== plan.brief.advice?.legs;
    isStale ||= edited.brief.stops.some(
      ({ call }, at) => call && !isDeepStrictEqual(call, plan.brief.stops[at]?.call),
    );
    // Stops on the road are made with their drive.
    isStale ||=
      (edited.brief.mustSee?.length ?? 0) > (plan.brief.mustSee?.length ?? 0) && edited.trip === plan.trip;
    isStale ||= "itemId" in run && plan.trip.items.some(({ id, onTheWay }) => onTheWay && id === run.itemId);
    plan = edited;
    yield;
  }

  if (operations.every(isBriefOperation)) {
    const question = questionAbout(plan.brief);
    if (question || plan.brief.stops.length === 0) return { brief: plan.brief, trip: before.trip, question };
  }
  if (isStale) yield* replan();
  if (plan.trip !== settled.trip)
    plan = { ...plan, trip: yield* reviewEdits(settled, plan, timeFor(plan.brief)) };
  yield;
  return plan;
}

function differOnlyInTips(one: Brief, other: Brief): boolean {
  const untold = (brief: Brief) => ({ ...brief, advice: { ...brief.advice, tips: [] } });
  return !isSame(one.advice?.tips, other.advice?.tips) && isSame(untold(one), untold(other));
}

/**
 * Whether the trip must be planned again before this operation. Edits survive a new plan, so planning can wait for the
 * batch's end, unless the operation needs an item or a day that only a new plan would bring. A batch's first plan is
 * not put off, since it is usually the only one.
 */
function needsNewPlan(
  operation: DayOperation,
  { brief, trip }: Plan,
  plannedFor: Brief,
  plans: number,
): boolean {
  const isThere = "itemId" in operation && trip.items.some(({ id }) => id === operation.itemId);
  if (isThere && (operation.op === "pin" || operation.op === "remove")) return false;
  if (plans === 0 || ("itemId" in operation && !isThere)) return true;
  return differencesOf(plannedFor, brief).some(
    ({ field }) => invalidates("facts")(field) || field === "freeDays",
  );
}

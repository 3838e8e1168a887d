import type { Brief } from "@/lib/trip/brief";
import { applyToBrief } from "@/lib/trip/apply-to-brief";
import { changeBrief } from "@/lib/trip/change-brief";
import { editTrip, itemOf } from "@/lib/trip/edit";
import { isOuting } from "@/lib/trip/items";
import { conflictInDates } from "@/lib/trip/limits";
import { findByName } from "@/lib/trip/names";
import { type Change, isBriefOperation, type ItemOperation } from "@/lib/trip/operations";
import { RefusedEdit } from "@/lib/trip/refused-edit";
import { localDate } from "@/lib/trip/time";
import type { Trip } from "@/lib/trip/trip";
import { addToTrip } from "./add-to-trip";
import { describeChanges } from "./changes";
import { type PlanContext, planTrip, reviewEdits } from "./plan-trip";

type Plan = { brief: Brief; trip: Trip };
/** `unconfirmed`: a model proposed these, so a place that no source confirms is not trusted. */
export type ReviseContext = PlanContext & { unconfirmed?: boolean };

/** Applies operations in order, or none of them: a refusal throws `RefusedEdit`. */
export function revise(state: Plan, operations: Change[], context: ReviseContext): Plan {
  const { brief, trip } = operations.reduce((plan, operation, index) => {
    const next = operations[index + 1];
    if (isBriefOperation(operation)) {
      if (next && isBriefOperation(next)) return plan;
      const first = operations.slice(0, index).findLastIndex((other) => !isBriefOperation(other)) + 1;
      const run = operations.slice(first, index + 1).filter(isBriefOperation);
      return replan(applyToBrief(plan.brief, run, plan.trip), plan.trip, context);
    }
    if (operation.op === "day_trip")
      return edit(plan, { op: "add", title: operation.name, date: operation.date }, context, false);
    if (operation.op === "swap" || operation.op === "delay")
      throw new RefusedEdit("That change cannot be made yet.");
    return edit(plan, operation, context, isReshuffled(plan.trip, operation, next));
  }, state);
  return { brief, trip: { ...trip, changes: describeChanges(state.trip, trip) } };
}

/** Whether the next operation moves something on the day that this one fills, so that nothing need make way yet. */
function isReshuffled({ items }: Trip, operation: ItemOperation, next?: Change): boolean {
  if (next?.op !== "move" && next?.op !== "retime") return false;
  const dateOf = (itemId: string) => localDate(items.find(({ id }) => id === itemId)?.start ?? "");
  if ("itemId" in operation && operation.itemId === next.itemId) return true;
  return (
    dateOf(next.itemId) ===
    ("date" in operation ? operation.date : "itemId" in operation && dateOf(operation.itemId))
  );
}

function replan(brief: Brief, previous: Trip, context: PlanContext): Plan {
  if (brief.stops.length === 0) throw new RefusedEdit("A trip needs at least one stop.");
  const conflict = conflictInDates(brief.departDate, brief.returnDate);
  if (conflict) throw new RefusedEdit(conflict);
  return { brief, trip: planTrip(brief, { ...context, previous }) };
}

function edit(plan: Plan, operation: ItemOperation, context: ReviseContext, isUnfinished: boolean): Plan {
  let { brief } = plan;
  if (operation.op === "remove") {
    const item = itemOf(plan.trip, operation.itemId);
    // Otherwise the next run would put it back.
    const mustSee = brief.mustSee?.filter(
      ({ name }) =>
        name !== item.wish &&
        !(isOuting(item) && !item.meal && findByName(name, [item], ({ title }) => [title])),
    );
    if (mustSee?.length !== brief.mustSee?.length)
      brief = changeBrief(brief, { mustSee: mustSee?.length ? mustSee : null });
    if (item.basis === "booked") {
      const bookings = brief.bookings?.filter(({ id }) => id !== item.id) ?? [];
      const { removed } = editTrip(brief, plan.trip, operation);
      return replan(
        changeBrief(brief, { bookings: bookings.length > 0 ? bookings : null }),
        { ...plan.trip, removed },
        context,
      );
    }
  }
  const edited =
    operation.op === "add"
      ? addToTrip(plan, operation, context)
      : { brief, trip: editTrip(brief, plan.trip, operation, { isUnfinished }) };
  return { brief: edited.brief, trip: reviewEdits(plan, edited, context) };
}

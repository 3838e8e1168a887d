import { withFaresKept } from "@/lib/trip/brief-edits/bookings-with";
import { isPassedBy } from "@/lib/schedule/route/road-trip/sights-on-the-way";
import type { OperationOf } from "@/lib/trip/operations";
import type { Brief } from "@/lib/trip/brief";
import { changeBrief, listOrNull } from "@/lib/trip/brief-edits/change-brief";
import { tiedTo } from "@/lib/trip/day/meal-near";
import { daysOf } from "@/lib/trip/edits/days";
import { editTrip, itemOf } from "@/lib/trip/edits/edit";
import { isOuting } from "@/lib/trip/items";
import { findByName } from "@/lib/trip/basics/names";
import type { BriefOperation, Change } from "@/lib/trip/operations";
import { localDate } from "@/lib/trip/basics/time";
import type { Item, Trip } from "@/lib/trip/trip";
import type { ApplyContext, Plan } from "../plan";
import { add, dayTrip } from "./add";
import { delay } from "./delay";
import { evenedOut } from "./even-out";
import { keepingWritten, swappingWritten } from "./keep-written";
import { retimeCall } from "./retime-call";
import { swap } from "./swap";
import { withinDay } from "./within-day";
import { writeDays } from "./write-days";
import { editAsWritten } from "./edit-as-written";
import { writePlan } from "./write-plan";

export type DayOperation = Exclude<Change, BriefOperation>;
type Edit = Exclude<DayOperation, { op: "fix" }>;

/** `seen` is the trip before the batch, whose items the operations name. `next` is the operation after this one. */
type Batch = ApplyContext & { seen: Trip; next?: DayOperation };

/** One change to the days. The trip's notes, budget and problems are left for the end of the batch. */
export function editDays(plan: Plan, operation: Edit, batch: Batch): Plan {
  const id = "itemId" in operation ? operation.itemId : undefined;
  const [item, seen] = [plan.trip, batch.seen].map(({ items }) => items.find((each) => each.id === id));
  if (seen && !item) return afterItsLoss(plan, operation, seen, batch);

  return (
    (plan.brief.asWritten ? editAsWritten(plan, operation, batch) : retimeCall(plan, operation)) ??
    editPlanned(plan, operation, batch)
  );
}

function editPlanned(plan: Plan, operation: Edit, batch: Batch): Plan {
  switch (operation.op) {
    case "write_plan":
      return writePlan(plan, operation, batch);
    case "add":
      return onTheRoad(plan, operation) ?? keepingWritten(plan, add(plan, operation, batch));
    case "day_trip":
      return dayTrip(plan, operation, batch);
    case "swap": {
      const old = itemOf(plan.trip, operation.itemId);
      const swapped = swap(remove(plan, old), operation, old, batch);
      return operation.isGone && !operation.title ? withinDay(localDate(old.start), plan, swapped) : swapped;
    }
    case "delay":
      return delay(plan, operation, batch);
    case "write_days":
      return writeDays(plan, operation, batch);
    case "remove":
      return remove(plan, itemOf(plan.trip, operation.itemId));
    default: {
      const isUnfinished = isReshuffled(plan.trip, operation, batch.next);
      const edited = { ...plan, trip: editTrip(plan.brief, plan.trip, operation, { isUnfinished }) };
      if (operation.op === "swap_days")
        return swappingWritten(plan, edited, [operation.first, operation.second]);
      const isTimedByUs =
        operation.op === "retime" || (operation.op === "move" && operation.beforeId === undefined);
      if (!isTimedByUs) return edited;
      const isLastMove = operation.op === "move" && batch.next?.op !== "move" && !isUnfinished;
      return keepingWritten(
        plan,
        isLastMove ? evenedOut(edited, itemOf(plan.trip, operation.itemId), batch) : edited,
      );
    }
  }
}

/** A place that a drive passes is a stop on that drive, which the next plan makes for a must-see. */
function onTheRoad(
  { brief, trip }: Plan,
  { title, date, start, kind }: OperationOf<"add">,
): Plan | undefined {
  if (start || (kind && kind !== "visit") || !isPassedBy(title, brief, trip, date)) return undefined;
  return {
    brief: { ...brief, mustSee: [...(brief.mustSee ?? []), { name: title, ...(date && { date }) }] },
    trip,
  };
}

/**
 * Edits an item that an earlier operation of the batch removed, adding it back where needed: "No museums, but move the
 * Louvre to Friday".
 */
function afterItsLoss(plan: Plan, operation: Edit, seen: Item, batch: Batch): Plan {
  if (operation.op === "swap") return swap(plan, operation, seen, batch);
  if (operation.op === "remove") return plan;
  if (!isOuting(seen) || seen.basis === "booked") itemOf(plan.trip, seen.id);
  const back = {
    op: "add",
    title: seen.journey && seen.place ? seen.place.name : seen.title,
    place: seen.place,
  } as const;
  const isStillADay = plan.trip.days?.some(({ date }) => date === localDate(seen.start));
  const date = operation.op === "move" ? operation.date : isStillADay ? localDate(seen.start) : undefined;
  const restored = add(plan, { ...back, date }, { ...batch, unconfirmed: false });
  const item = restored.trip.items.find(({ id }) => !plan.trip.items.some((other) => other.id === id));
  return item && "itemId" in operation
    ? editDays(restored, { ...operation, itemId: item.id }, batch)
    : restored;
}

/** Whether the next operation moves something on the day that this one fills, so that nothing need make way yet. */
function isReshuffled({ items }: Trip, operation: DayOperation, next?: DayOperation): boolean {
  if (next?.op !== "move" && next?.op !== "retime") return false;
  const dateOf = (itemId?: string) => localDate(items.find(({ id }) => id === itemId)?.start ?? "");
  if ("itemId" in operation && operation.itemId === next.itemId) return true;
  return (
    dateOf(next.itemId) ===
    ("date" in operation ? operation.date : "itemId" in operation && dateOf(operation.itemId))
  );
}

/** Removes the item from the brief too, or the next plan would put it back. */
function remove({ brief, trip }: Plan, item: Item): Plan {
  if (item.onTheWay && !item.unverified) {
    const mustSee = listOrNull(brief.mustSee?.filter(({ name }) => name !== item.wish));
    return {
      brief: changeBrief(brief, { mustSee }),
      trip: { ...trip, removed: [...(trip.removed ?? []), item.id] },
    };
  }
  if (item.onTheWay) {
    const legs = brief.advice?.legs?.map((leg) => {
      const via = leg.via?.filter(({ name }) => name !== item.title);
      return via ? { ...leg, via } : leg;
    });
    return { brief: { ...brief, advice: { ...brief.advice, legs } }, trip };
  }
  const isIt = ({ name }: { name: string }) =>
    name === item.wish || (isOuting(item) && !item.meal && findByName(name, [item], ({ title }) => [title]));
  const without: Brief = changeBrief(brief, {
    mustSee: listOrNull(brief.mustSee?.filter((wish) => !isIt(wish))),
    ...(item.basis === "booked" && {
      bookings: listOrNull(
        withFaresKept(brief.bookings, brief.bookings?.filter(({ id }) => id !== item.id) ?? []),
      ),
    }),
  });
  return {
    brief: without,
    trip: editTrip(without, withMealsTiedTo(item, { brief, trip }), { op: "remove", itemId: item.id }),
  };
}

function withMealsTiedTo(leaving: Item, { brief, trip }: Plan): Trip {
  const days = daysOf(brief, trip);
  const frame = leaving.kind === "visit" ? days.frameHolding(leaving) : undefined;
  if (!frame) return trip;
  const outings = days.outingsIn(frame);
  const items = trip.items.map((item) =>
    outings.includes(item) ? tiedTo(leaving, item, frame, outings) : item,
  );
  return { ...trip, items };
}

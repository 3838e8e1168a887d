import { checkDays } from "@/lib/trip/checks/check";
import { checked } from "@/lib/trip/checks/ways-out";
import { outingsByFrame } from "@/lib/trip/day/frame";
import { isLeg, isOuting, unusedId } from "@/lib/trip/items";
import type { Change, OperationOf } from "@/lib/trip/operations";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import {
  addMinutes,
  clockMinutes,
  epochMs,
  localClock,
  localDate,
  localMinutes,
  sortByStart,
} from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { editWritten, frameOn, type WrittenEdit } from "@/lib/trip/written/edit-written";
import { isUntimed, layOut, lineOf } from "@/lib/trip/written/lay-out";
import { locatorAt } from "../locate/written";
import type { ApplyContext, Plan } from "../plan";
import { linesOf } from "./written-lines";
import { nextOuting } from "./delay";

const edited = ({ brief, trip }: Plan, ...edits: WrittenEdit[]): Plan => ({
  brief,
  trip: edits.reduce((each, edit) => ({ ...each, items: editWritten(checked(brief, each), edit) }), trip),
});

/** Of the places in a day, the one with the fewest problems, and then the least travel. Its own time comes first. */
function bestPlaced(plan: Plan, item: Item, date: string): Plan {
  const move = (beforeId: string | null) => ({ op: "move", itemId: item.id, date, beforeId }) as const;
  const company = plan.trip.items.filter(
    (other) => other.id !== item.id && isOuting(other) && localDate(other.start) === date,
  );
  const atItsTime = isUntimed(item)
    ? []
    : [edited(plan, move(null), { op: "retime", itemId: item.id, start: localClock(item.start) })];
  const options = [
    ...atItsTime,
    ...[...company.map(({ id }) => id), null].map((id) => edited(plan, move(id))),
  ].map((option, at) => {
    const items = option.trip.items.filter(({ start }) => localDate(start) === date);
    const own = items.find(({ id }) => id === item.id);
    const isLate = own?.suits && localClock(own.start) > own.suits.until;
    const waits = items.filter(
      (other) => isUntimed(other) && other.suits && localClock(other.start) > other.suits.until,
    ).length;
    const travel =
      at < atItsTime.length
        ? 0
        : items.reduce((sum, { approach }) => sum + (approach?.minutes ?? 0), 0) +
          (own ? localMinutes(own.start) / 30 : 0);
    return {
      option,
      cost:
        1000 * checkDays(checked(option.brief, { ...option.trip, items })).length +
        (isLate ? 500 : 0) +
        100 * waits +
        travel,
    };
  });
  return options.reduce((a, b) => (b.cost < a.cost ? b : a)).option;
}

function add(
  plan: Plan,
  { title, date, start, minutes, kind, place }: OperationOf<"add"> & { date: string },
  context: ApplyContext,
): Plan {
  const { frames } = checked(plan.brief, plan.trip);
  const locate = locatorAt(frameOn(frames, date, { place }).sojourn, plan, context);
  const frame = frameOn(frames, date, { place: place ?? locate(title)?.draft.place });
  const entry = { title, start, minutes, kind: kind === "visit" ? undefined : kind, at: place };
  const [line] = linesOf({ entries: [entry] }, { date, sojourn: frame.sojourn, locate });
  const [item] = line ? layOut(frame, [line]) : [];
  if (!item) return plan;
  const added = { ...item, id: unusedId(item.id, new Set(plan.trip.items.map(({ id }) => id))) };
  const withIt = { ...plan, trip: { ...plan.trip, items: sortByStart([...plan.trip.items, added]) } };
  return start ? edited(withIt, { op: "retime", itemId: added.id, start }) : bestPlaced(withIt, added, date);
}

/** A written journey at another time. The stops on either side of it are left and reached as much later. */
function shifted({ brief, trip }: Plan, leg: Item, minutes: number, isDelay: boolean): Plan {
  const at = trip.sojourns?.findIndex(({ leave }) => localDate(leave) === localDate(leg.start)) ?? -1;
  if (localDate(addMinutes(leg.start, minutes)) !== localDate(leg.start))
    throw new RefusedEdit(
      `${leg.title} would then leave on another day. Change the nights at its stops instead.`,
    );
  const days = [...outingsByFrame(trip.items, checked(brief, trip).frames)];
  const sojourns = trip.sojourns?.map((sojourn, index) => ({
    ...sojourn,
    ...(index === at && !isDelay && { leave: addMinutes(sojourn.leave, minutes) }),
    ...(index === at + 1 && { arrive: addMinutes(sojourn.arrive, minutes) }),
  }));
  const { frames } = checked(brief, { ...trip, sojourns });
  const outings = days.flatMap(([was, items]) => {
    const frame =
      was?.date === localDate(leg.start) &&
      frames.find(({ date, sojourn }) => date === was.date && sojourn.place === was.sojourn.place);
    return frame ? layOut(frame, items.map(lineOf)) : items;
  });
  const late = { ...leg, start: addMinutes(leg.start, minutes), end: addMinutes(leg.end, minutes) };
  const rest = trip.items.filter((item) => item !== leg && !isOuting(item));
  return { brief, trip: { ...trip, sojourns, items: sortByStart([...rest, late, ...outings]) } };
}

/** Lost time puts the next entry back, and those after it as far as they have to go. A ticket keeps its time. */
function runningLate(plan: Plan, first: Item, minutes: number): Plan {
  const day = plan.trip.items.filter(
    (item) =>
      isOuting(item) &&
      localDate(item.start) === localDate(first.start) &&
      epochMs(item.start) >= epochMs(first.start),
  );
  const edits: WrittenEdit[] = [];
  let late = minutes;
  for (const [at, item] of day.entries()) {
    const before = day[at - 1];
    if (before)
      late -= Math.max(
        0,
        (epochMs(item.start) - epochMs(before.end)) / 60_000 - (item.approach?.minutes ?? 0),
      );
    if (late <= 0 || (at > 0 && (item.pinned || item.basis === "booked" || item.written?.isTied))) break;
    const start = Math.min(23 * 60 + 55, Math.ceil((localMinutes(item.start) + late) / 5) * 5);
    if (at === 0 || !isUntimed(item))
      edits.unshift({
        op: "retime",
        itemId: item.id,
        start: localClock(addMinutes(item.start, start - localMinutes(item.start))),
      });
  }
  return edited(plan, ...edits);
}

/** An edit to a plan that is kept as written, where nothing else makes way. Undefined where it is made as on any trip. */
export function editAsWritten(plan: Plan, operation: Change, context: ApplyContext): Plan | undefined {
  const { items } = plan.trip;
  if (operation.op === "swap_days") return edited(plan, operation);
  if (operation.op === "add" && operation.date && !("venue" in operation))
    return add(plan, { ...operation, date: operation.date }, context);
  if (operation.op === "delay" && !operation.itemId) {
    const next = nextOuting(plan.trip, operation.date, context.now.epochMilliseconds);
    return runningLate(plan, next, operation.minutes);
  }
  const item = items.find(({ id }) => "itemId" in operation && id === operation.itemId);
  if (item?.written && isLeg(item)) {
    if (operation.op === "delay") return shifted(plan, item, operation.minutes, true);
    if (operation.op === "retime")
      return shifted(plan, item, clockMinutes(operation.start) - localMinutes(item.start), false);
  }
  if (!item || !isOuting(item) || item.basis === "booked") return undefined;
  switch (operation.op) {
    case "delay":
      return runningLate(plan, item, operation.minutes);
    case "move":
      return operation.beforeId === undefined
        ? bestPlaced(plan, item, operation.date)
        : edited(plan, operation);
    case "retime":
    case "remove":
      return edited(plan, operation);
    default:
      return undefined;
  }
}

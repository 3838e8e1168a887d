import type { Brief } from "../brief";
import { withApproaches } from "../day/approaches";
import { unordered } from "../day/hand-order";
import { type Days, daysOf, framesFor, livedOnce } from "./days";
import { describedBy, type Known } from "./described-by";
import { draftSlot, type Fit, fitAt, itemsOf } from "./fit-day";
import { bestFit, placeAtTime, positionBefore } from "./place";
import { settleDay } from "./settle";
import { swapDays } from "./swap-days";
import { type Draft, isOuting, mealKey, minutesOf } from "../items";
import type { ItemOperation } from "../operations";
import { RefusedEdit } from "./refused-edit";
import { clockMinutes, DAY_MINUTES, localDate } from "../basics/time";
import type { Item, Trip } from "../trip";

type Op<Name> = Extract<ItemOperation, { op: Name }>;

/** An end before the start means after midnight, unless that would make it longer than this. */
const LONGEST_NIGHT_OUT_MINUTES = 8 * 60;

/** `isUnfinished`: another operation is about to move things again, so nothing makes way yet. */
type Options = { known?: Known; isUnfinished?: boolean };

/** Applies one operation, and times the days that it touches afresh. The result has yet to be checked. */
export function editTrip(
  brief: Brief,
  trip: Trip,
  operation: ItemOperation,
  { known, isUnfinished }: Options = {},
): Trip {
  const days = daysOf(brief, trip);
  const settle = (fit: Fit, asItIs = isUnfinished) =>
    asItIs ? days.replace(fit.frame, itemsOf(fit)) : settleDay(days, fit);
  let edited = trip;
  switch (operation.op) {
    case "add":
      settle(add(livedOnce(days, operation), operation, known ?? describedBy(operation, trip)));
      edited = {
        ...trip,
        items: days.items(),
        removed: trip.removed?.filter((id) => id !== known?.draft.id),
      };
      break;
    case "remove":
      edited = remove(days, trip, itemOf(trip, operation.itemId));
      break;
    case "move":
      // An order that the traveller chose is theirs, whatever it breaks.
      settle(
        move(livedOnce(days, operation), trip, movable(itemOf(trip, operation.itemId)), operation),
        isUnfinished || operation.beforeId !== undefined,
      );
      edited = { ...trip, items: days.items() };
      break;
    case "retime":
      settle(retime(days, movable(itemOf(trip, operation.itemId)), operation));
      edited = { ...trip, items: days.items() };
      break;
    case "pin":
      edited = pin(trip, itemOf(trip, operation.itemId), operation.pinned);
      break;
    case "swap_days":
      swapDays(days, operation.first, operation.second);
      edited = { ...trip, items: days.items() };
      break;
  }
  return edited;
}

export function itemOf(trip: Trip, id: string): Item {
  const item = trip.items.find((candidate) => candidate.id === id);
  if (!item) throw new RefusedEdit(`The trip has no item "${id}". It may have been removed since.`);
  return item;
}

function movable(item: Item): Item {
  if (item.basis === "booked") {
    throw new RefusedEdit(
      `${item.title} is booked, so its time is fixed. If the booking has changed, enter its new details.`,
    );
  }
  if (!isOuting(item)) throw refusalFor(item);
  return item;
}

function refusalFor({ title, kind }: Item): RefusedEdit {
  return new RefusedEdit(
    kind === "stay"
      ? `${title} follows from your dates and stops. Change those, or enter the stay that you booked.`
      : `${title} is part of the journey. Change the dates, the time of day or the way of travelling, or enter what you booked.`,
  );
}

function add(days: Days, { date, start, minutes: asked }: Op<"add">, known: Known): Fit {
  const draft: Draft = { ...known.draft, chosen: "day" };
  const minutes = asked ?? known.minutes;
  if (!start) return bestFit(days, draft, minutes, date);
  const day = date ?? bestFit(days, draft, minutes).frame.date;
  return placeAtTime(days, draft, day, clockMinutes(start), minutes);
}

/** The rest of its day keeps its times. */
function lift(days: Days, item: Item): void {
  const frame = days.frameHolding(item);
  const rest = days.outingsIn(frame).filter((other) => other !== item);
  days.replace(frame, frame ? withApproaches(frame, rest) : rest);
}

function remove(days: Days, trip: Trip, item: Item): Trip {
  if (item.basis !== "booked" && !isOuting(item)) throw refusalFor(item);
  lift(days, item);
  const key = item.meal ? mealKey(item.meal, localDate(item.start)) : item.id;
  return {
    ...trip,
    items: days.items().filter(({ id }) => id !== item.id),
    removed: [...new Set([...(trip.removed ?? []), key])],
  };
}

function move(days: Days, trip: Trip, item: Item, { date, beforeId }: Op<"move">): Fit {
  if (beforeId === item.id) throw new RefusedEdit(`${item.title} cannot go before itself.`);
  const frames = framesFor(days, item, date);
  const before = beforeId ? itemOf(trip, beforeId) : undefined;
  lift(days, item);
  const draft: Draft = { ...unordered(item), chosen: "day" };
  if (beforeId === undefined) return bestFit(days, draft, minutesOf(item), date);
  const { frame, position } = positionBefore(days, frames, before);
  return fitAt(
    frame,
    days.outingsIn(frame),
    draftSlot({ ...draft, ordered: true }, minutesOf(item)),
    position,
  );
}

function retime(days: Days, item: Item, { start, end }: Op<"retime">): Fit {
  const minutes = end
    ? (clockMinutes(end) - clockMinutes(start) + DAY_MINUTES) % DAY_MINUTES
    : minutesOf(item);
  if (end && end <= start && (minutes === 0 || minutes > LONGEST_NIGHT_OUT_MINUTES)) {
    throw new RefusedEdit(`${item.title} would end at ${end}, which is not after its start at ${start}.`);
  }
  lift(days, item);
  return placeAtTime(days, unordered(item), localDate(item.start), clockMinutes(start), minutes);
}

function pin(trip: Trip, item: Item, pinned: boolean): Trip {
  if (item.basis === "booked") throw new RefusedEdit(`${item.title} is booked, so it is fixed already.`);
  if (!isOuting(item))
    throw new RefusedEdit(`${item.title} is an estimate. To fix it, enter what you booked.`);
  const { pinned: _was, ...loose } = item;
  const changed: Item = pinned ? { ...item, pinned } : { ...loose, ...(item.chosen && { chosen: "day" }) };
  return { ...trip, items: trip.items.map((other) => (other === item ? changed : other)) };
}

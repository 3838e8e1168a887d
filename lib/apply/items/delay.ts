import { isMainLeg } from "@/lib/schedule/route/previous";
import { changeBrief } from "@/lib/trip/brief-edits/change-brief";
import { isPartOfDrive } from "@/lib/trip/day/driving";
import { editTrip, itemOf } from "@/lib/trip/edits/edit";
import { isLeg, isOuting } from "@/lib/trip/items";
import { LIMITS } from "@/lib/trip/limits";
import type { ItemOperation, OperationOf } from "@/lib/trip/operations";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import {
  addMinutes,
  epochMs,
  formatDate,
  localClock,
  localDate,
  zonedAt,
  zoneOf,
} from "@/lib/trip/basics/time";
import type { Item, Trip } from "@/lib/trip/trip";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import type { ApplyContext, Plan } from "../plan";
import { withinDay } from "./within-day";

/** A shorter delay may be made up, so people set out as planned. */
const WORTH_WAITING_MINUTES = 120;

export function delay(
  plan: Plan,
  { minutes, itemId, date }: OperationOf<"delay">,
  { now }: ApplyContext,
): Plan {
  if (itemId === undefined) return delayDay(plan, minutes, date, now.epochMilliseconds);
  const item = itemOf(plan.trip, itemId);
  if (item.basis === "booked") return delayBooking(plan, item, minutes);
  if (isLeg(item)) return delayLeg(plan, item, minutes, now.epochMilliseconds);
  const onward = item.onTheWay && driveAhead(plan.trip, localDate(item.start), epochMs(item.end));
  if (onward) return delayLeg(plan, onward, minutes, now.epochMilliseconds);
  if (!isOuting(item))
    throw new RefusedEdit(`${item.title} has no time to be late for. Name the journey there.`);
  return fromThenOn(plan, item, minutes, {
    op: "retime",
    itemId,
    start: localClock(addMinutes(item.start, minutes)),
  });
}

function delayBooking({ brief, trip }: Plan, item: Item, minutes: number): Plan {
  const later = (time?: string) => time && addMinutes(time, minutes);
  const bookings = brief.bookings?.map((booking) => {
    if (booking.id !== item.id) return booking;
    if (booking.kind === "stay") return { ...booking, start: later(item.start) };
    // A booking with no times of its own is delayed from the guessed ones.
    const start = later(booking.start ?? (booking.end ? undefined : item.start));
    return withoutBlanks({
      ...booking,
      start,
      end: later(booking.end),
      date: start ? undefined : booking.date,
    });
  });
  return { brief: { ...brief, bookings }, trip };
}

/** An estimate has no times of its own, so the brief keeps the delay. */
function delayLeg({ brief, trip }: Plan, item: Item, minutes: number, now: number): Plan {
  const { id: itemId } = item;
  const isJoining = /^joiner:\d+:out$/.test(itemId);
  if (!isMainLeg(item) && !isPartOfDrive(item) && !isJoining)
    throw new RefusedEdit(`${item.title} is only part of a journey. Name the flight or train that is late.`);
  const was = brief.delays?.find((other) => other.itemId === itemId);
  const others = brief.delays?.filter((other) => other !== was) ?? [];
  const total = minutes + (was?.minutes ?? 0);
  if (total > LIMITS.delayMinutes || others.length >= LIMITS.delays)
    throw new RefusedEdit("That is more delay than I can allow for. Change the dates instead.");
  const isOnTheRoad = was
    ? was.isOnTheRoad
    : isPartOfDrive(item) && (!isMainLeg(item) || epochMs(item.start) < now);
  const date = was?.date ?? localDate(item.start);
  const hasSetOut = trip.items.some(
    ({ id, start }) => `${id}:`.startsWith(`${itemId}:`) && epochMs(start) <= now,
  );
  const beforeLeaving = hasSetOut || total < WORTH_WAITING_MINUTES ? was?.beforeLeaving : total;
  const delays = [
    ...others,
    {
      itemId,
      date,
      minutes: total,
      ...(isOnTheRoad && { isOnTheRoad }),
      ...(beforeLeaving && { beforeLeaving }),
    },
  ];
  return { brief: changeBrief(brief, { delays }), trip };
}

const isOn = ({ start }: Item, date: string | undefined, now: number) =>
  localDate(start) === (date ?? localDate(zonedAt(now, zoneOf(start))));
const isAhead = (item: Item, now: number) => isOuting(item) && epochMs(item.start) >= now;

/** The first outing of a day, or of today, that has not begun. */
export function nextOuting({ items }: Trip, date: string | undefined, now: number): Item {
  const next = items.find((item) => isOn(item, date, now) && isAhead(item, now));
  if (!next)
    throw new RefusedEdit(
      `Nothing more is planned ${date ? `on ${formatDate(date)}` : "for today"}, so nothing has to move.`,
    );
  return next;
}

/** The drive of a day, or of today, that is under way or comes before any outing. */
function driveAhead({ items }: Trip, date: string | undefined, now: number): Item | undefined {
  const next = items.find(
    (item) => isOn(item, date, now) && (isPartOfDrive(item) ? epochMs(item.end) > now : isAhead(item, now)),
  );
  return next && isPartOfDrive(next) ? next : undefined;
}

/** The lost time goes into the day as an item, so that later revisions leave it free. */
function delayDay(plan: Plan, minutes: number, date: string | undefined, now: number): Plan {
  const drive = driveAhead(plan.trip, date, now);
  if (drive) return delayLeg(plan, drive, minutes, now);
  const next = nextOuting(plan.trip, date, now);
  const lost = {
    op: "add",
    title: "Running late",
    kind: "other",
    date: localDate(next.start),
    start: localClock(next.start),
    minutes,
  } as const;
  return fromThenOn(plan, next, minutes, lost);
}

/** Makes an edit at the time of an outing, while those before it stand still. */
function fromThenOn({ brief, trip }: Plan, first: Item, minutes: number, operation: ItemOperation): Plan {
  if (localDate(addMinutes(first.start, minutes)) !== localDate(first.start))
    throw new RefusedEdit(
      `${first.title} would then start after midnight. Move it to another day, or take it out.`,
    );
  const earlier = new Map(
    trip.items.filter(({ start }) => epochMs(start) < epochMs(first.start)).map((item) => [item.id, item]),
  );
  const held = trip.items.map((item) =>
    earlier.has(item.id) && isOuting(item) ? { ...item, pinned: true } : item,
  );
  const edited = editTrip(brief, { ...trip, items: held }, operation);
  const restored = edited.items.map((item) => {
    const was = earlier.get(item.id);
    return was ? { ...was, end: item.end } : item;
  });
  return withinDay(localDate(first.start), { brief, trip }, { brief, trip: { ...edited, items: restored } });
}

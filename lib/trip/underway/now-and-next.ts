import type { AgendaDay, Entry } from "../day/agenda";
import { isSameSpot } from "../basics/geo";
import { isLeg, isOuting } from "../items";
import { addMinutes, epochMs, localDate, minutesBetween, NIGHT_ENDS, zonedAt, zoneOf } from "../basics/time";
import type { Item, Trip } from "../trip";
import { type Waypoint, destinationAt, destinationOf } from "./destination";

export type DayStep = Pick<Entry, "item" | "phase" | "time"> & {
  destination?: Waypoint;
  /** When to set out for it, where the way there is known. */
  leave?: { by: string; fromStay: boolean };
};

export type NowAndNext = {
  /** The time where the plan has the traveller, whatever zone their device is in. */
  clock: string;
  now?: DayStep;
  next: DayStep[];
  /** Tonight's stay, or the journey that takes the night. */
  night?: DayStep;
};

/** A stop that is left longer than this before a journey starts is not left for that journey. */
const LONGEST_WAY_OUT_MINUTES = 6 * 60;
const STEPS = { least: 2, most: 4 };

const eveningOf = (time: string) => localDate(addMinutes(time, -NIGHT_ENDS));
const takesTime = (item: Item) => isLeg(item) || isOuting(item) || item.onTheWay === true;
const isTransfer = ({ kind, basis, mode }: Item) =>
  kind === "ground" && basis !== "booked" && !["train", "bus", "ferry"].includes(mode ?? "");

/** Those who join from elsewhere travel beside the party, whose day this is. */
const isPartys = (item: Item) => !item.joiner;

/** On a journey, the clocks are already those of where it ends. */
export function clockAt(trip: Trip, ms: number): string {
  const items = trip.items.filter(isPartys);
  const last = items.findLast((item) => takesTime(item) && epochMs(item.start) <= ms);
  const time = last?.end ?? items[0]?.start;
  return zonedAt(ms, time ? zoneOf(time) : "UTC");
}

/** The town of the stop that the traveller is at, or is next at. */
const townAt = ({ sojourns = [] }: Trip, time: string) =>
  sojourns.find(({ leave }) => epochMs(leave) >= epochMs(time))?.place.name;

/** The way into town ends at the hotel, whose address says more than the transfer's own point. */
function endOfTransfer(trip: Trip, { to, end }: Item): Waypoint | undefined {
  const stay = trip.items.find(
    (item) => item.kind === "stay" && isSameSpot(item.place, to) && epochMs(item.end) > epochMs(end),
  );
  return stay ? destinationOf(stay, townAt(trip, end)) : to && destinationAt(to);
}

function leaveFor(trip: Trip, item: Item): DayStep["leave"] {
  if (item.approach) return { by: addMinutes(item.start, -item.approach.minutes), fromStay: false };
  if (!isLeg(item)) return undefined;
  const start = epochMs(item.start);
  const left = trip.sojourns?.findLast(({ leave }) => epochMs(leave) <= start)?.leave;
  if (!left || minutesBetween(left, item.start) > LONGEST_WAY_OUT_MINUTES) return undefined;
  const firstLeg = trip.items.find(
    (each) => isLeg(each) && isPartys(each) && epochMs(each.start) >= epochMs(left),
  );
  return firstLeg === item ? { by: left, fromStay: true } : undefined;
}

function stepOf(trip: Trip, { item, phase, time }: Pick<Entry, "item" | "phase" | "time">): DayStep {
  const destination = isTransfer(item)
    ? endOfTransfer(trip, item)
    : destinationOf(item, townAt(trip, item.start));
  return { item, phase, time, destination, leave: phase === "start" ? leaveFor(trip, item) : undefined };
}

/** Two steps, and past any transfers to the flight or train that they are for. */
function comingOf(entries: Entry[], ms: number): Entry[] {
  const coming = entries.filter(
    ({ item, phase, time }) => epochMs(time) > ms && (phase === "start" || !takesTime(item)),
  );
  const isLast = ({ item }: Entry, index: number) => {
    const following = coming[index + 1];
    return index >= STEPS.least - 1 && !(isTransfer(item) && following && isLeg(following.item));
  };
  return coming.slice(0, Math.min(coming.findIndex(isLast) + 1 || coming.length, STEPS.most));
}

function nightOf(items: Item[], clock: string): Item | undefined {
  const left = items.filter(({ end }) => epochMs(end) > epochMs(clock));
  const on = (evening: string) => {
    const lasting = left.filter(({ end }) => localDate(end) > evening);
    const stays = lasting.filter(({ kind }) => kind === "stay");
    return (
      stays.findLast(({ start }) => localDate(start) <= evening) ??
      stays.find(({ start }) => eveningOf(start) === evening) ??
      lasting.findLast((item) => isLeg(item) && !isTransfer(item) && localDate(item.start) <= evening)
    );
  };
  return on(eveningOf(clock)) ?? on(localDate(clock));
}

/** What the plan holds at an instant. `days` is the trip's agenda. */
export function nowAndNext(trip: Trip, days: AgendaDay[], ms: number): NowAndNext {
  const items = trip.items.filter(isPartys);
  const entries = days.flatMap((day) => day.entries).filter(({ item }) => isPartys(item));
  const clock = clockAt(trip, ms);
  const whole = (item: Item) => stepOf(trip, { item, phase: "start", time: item.start });
  // A leg that is under way has no destination to show, since the traveller is already past the station.
  const begun = (item: Item) => ({
    ...whole(item),
    ...(isLeg(item) && !isTransfer(item) && { destination: undefined }),
  });
  const current = items.findLast(
    (item) => takesTime(item) && epochMs(item.start) <= ms && ms < epochMs(item.end),
  );
  const night = nightOf(items, clock);
  return {
    clock,
    now: current && begun(current),
    next: comingOf(entries, ms).map((entry) => stepOf(trip, entry)),
    night: night && night !== current ? whole(night) : undefined,
  };
}

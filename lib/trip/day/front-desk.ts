import { distanceKm, isSameSpot } from "../basics/geo";
import { DAY_MINUTES, epochMs, localDate, localMinutes, sortByStart, zonedTime } from "../basics/time";
import type { Item, Trip } from "../trip";
import { type Frame, framesOf, isWithinReach, minutesInto, outingsByFrame } from "./frame";
import { spotOf, travelMinutes } from "./hop";

/** A hotel's usual hours, in minutes after midnight. */
export const FRONT_DESK = { checkIn: 15 * 60, checkOut: 11 * 60 };

/** When each outing, and work, takes the traveller from the stay and brings them back, in order. */
function absences({ date, base, ride, blocks }: Frame, outings: Item[] = []) {
  const away = outings.filter(({ atStay, writtenFor, to }) => !(atStay && writtenFor && !to));
  const spans = away.map((item) => ({
    start: minutesInto(date, item.start),
    end: minutesInto(date, item.end),
    at: spotOf(item),
  }));
  return [...spans, ...blocks.filter(({ isBreak }) => !isBreak)]
    .sort((a, b) => a.start - b.start)
    .map(({ start, end, at = base }) => {
      const way = travelMinutes(base, at, ride);
      return { from: Math.floor((start - way) / 5) * 5, start, until: Math.ceil((end + way) / 5) * 5 };
    });
}

/** The first moment from `opens` at which the traveller is at the stay. */
function checkInTime(frame: Frame, outings: Item[] | undefined, opens: number): string {
  let time = Math.max(opens, minutesInto(frame.date, frame.sojourn.arrive));
  for (const { from, start, until } of absences(frame, outings))
    if (from < time || start === time) time = Math.max(time, until);
  return zonedTime(frame.date, Math.min(time, DAY_MINUTES - 1), frame.sojourn.place.timeZone);
}

/** The last moment up to `closes` at which the traveller is at the stay. */
function checkOutTime(frame: Frame, outings: Item[] | undefined, closes: number): string {
  let time = Math.min(closes, minutesInto(frame.date, frame.sojourn.leave));
  for (const { from, until } of absences(frame, outings).reverse())
    if (until > time) time = Math.min(time, from);
  return zonedTime(frame.date, Math.max(time, 0), frame.sojourn.place.timeZone);
}

/** The items in order, with each estimated check-in and check-out at a time when the traveller is at the stay. */
export function withFrontDeskTimes(items: readonly Item[], frames: readonly Frame[]): Item[] {
  const outings = outingsByFrame(items, frames);
  const timedStay = (stay: Item): Item => {
    const own = frames.filter(({ base }) => isSameSpot(base, stay.place));
    const first = own.findLast(({ date }) => date === localDate(stay.start));
    const last = own.find(({ date }) => date === localDate(stay.end));
    const hasMorning = last && minutesInto(last.date, last.sojourn.leave) > last.from;
    return {
      ...stay,
      start: first ? checkInTime(first, outings.get(first), FRONT_DESK.checkIn) : stay.start,
      end: hasMorning ? checkOutTime(last, outings.get(last), FRONT_DESK.checkOut) : stay.end,
    };
  };
  return sortByStart(
    items.map((item) => (item.kind === "stay" && item.basis === "estimate" ? timedStay(item) : item)),
  );
}

/**
 * When the traveller really checks in to each booked stay, and out of it. A booking's own times are only the
 * earliest and the latest that the hotel allows, and they stay as they were given.
 */
export function bookedDeskTimes({ items, sojourns }: Trip): Map<Item, Pick<Item, "start" | "end">> {
  const stays = items.filter(({ kind, basis }) => kind === "stay" && basis === "booked");
  const frames = stays.length > 0 ? framesOf({ stops: [] }, sojourns) : [];
  const outings = outingsByFrame(items, frames);
  const timesOf = (stay: Item) => {
    const [from, to] = [localDate(stay.start), localDate(stay.end)];
    const during = frames.filter(
      ({ date, sojourn }) => from <= date && date <= to && isWithinReach(stay, sojourn),
    );
    const km = ({ base }: Frame) => (stay.place ? distanceKm(stay.place, base) : 0);
    const nearest = Math.min(...during.map(km));
    const own = during.filter((frame) => km(frame) === nearest);
    const [first, last] = [own[0], own.at(-1)];
    const start =
      first?.date === from ? checkInTime(first, outings.get(first), localMinutes(stay.start)) : stay.start;
    const end = last ? checkOutTime(last, outings.get(last), localMinutes(stay.end)) : stay.end;
    return epochMs(start) < epochMs(end) ? { start, end } : stay;
  };
  return new Map(stays.map((stay) => [stay, timesOf(stay)]));
}

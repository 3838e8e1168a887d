/**
 * Cheap arithmetic on dates (2027-01-05), clocks (08:00) and zoned times
 * (2027-01-05T08:00:00-08:00[America/Los_Angeles]). Temporal's polyfill is too slow for inner loops.
 * Nothing here depends on the zone of the machine that runs it.
 */
import { remembered } from "./remembered";
import type { Weekday } from "../facts/sight";

export const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
export const DAY_MINUTES = 1440;
/** The small hours, up to this many minutes after midnight, belong to the evening before. */
export const NIGHT_ENDS = 5 * 60;

const WEEKDAYS = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"] as const;
const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

export const localDate = (time: string) => time.slice(0, 10);
export const localClock = (time: string) => time.slice(11, 16);
export const zoneOf = (time: string) => time.slice(time.indexOf("[") + 1, time.indexOf("]"));

const twoDigits = (value: number) => (value < 10 ? `0${value}` : `${value}`);
const twoDigitsAt = (text: string, index: number) =>
  (text.charCodeAt(index) - 48) * 10 + text.charCodeAt(index + 1) - 48;

/** 1 to 12. */
export const monthOf = (date: string) => twoDigitsAt(date, 5);

/** Days from 1970 to a date, or to the local date of a zoned time. */
export const dayOf = (date: string) =>
  Date.UTC(twoDigitsAt(date, 0) * 100 + twoDigitsAt(date, 2), monthOf(date) - 1, twoDigitsAt(date, 8)) /
  DAY_MS;

export function dateOf(day: number): string {
  const date = new Date(day * DAY_MS);
  return `${String(date.getUTCFullYear()).padStart(4, "0")}-${twoDigits(date.getUTCMonth() + 1)}-${twoDigits(date.getUTCDate())}`;
}

/** "09:30" is 570. */
export const clockMinutes = (clock: string) => twoDigitsAt(clock, 0) * 60 + twoDigitsAt(clock, 3);
/** Minutes after local midnight. */
export const localMinutes = (time: string) => twoDigitsAt(time, 11) * 60 + twoDigitsAt(time, 14);

/** 570 is "09:30". Past midnight it wraps. */
export function formatClock(minutes: number): string {
  const ofDay = ((minutes % DAY_MINUTES) + DAY_MINUTES) % DAY_MINUTES;
  return `${twoDigits(Math.floor(ofDay / 60))}:${twoDigits(ofDay % 60)}`;
}

export const addDays = (date: string, days: number) => dateOf(dayOf(date) + days);

/** The same day of another month. The last day of a month stays the last. */
export function addMonths(date: string, months: number): string {
  const firstOf = (later: number) => Date.UTC(Number(date.slice(0, 4)), monthOf(date) - 1 + later) / DAY_MS;
  const last = firstOf(months + 1) - 1;
  const isLast = dayOf(date) === firstOf(1) - 1;
  return dateOf(isLast ? last : Math.min(last, firstOf(months) + dayOf(date) - firstOf(0)));
}

export const daysBetween = (from: string, to: string) => dayOf(to) - dayOf(from);

/** Both ends included. */
export const datesBetween = (from: string, to: string) =>
  Array.from({ length: Math.max(0, daysBetween(from, to) + 1) }, (_, day) => addDays(from, day));

export const weekdayOf = (date: string): Weekday =>
  WEEKDAYS[new Date(dayOf(date) * DAY_MS).getUTCDay()] ?? "sun";

/** "Tue 5 Jan", from a date or a zoned time: how every stored sentence writes a date, as no reader can take its day for its month. */
export function formatDate(date: string): string {
  const weekday = weekdayOf(date).replace(/^./, (initial) => initial.toUpperCase());
  return `${weekday} ${Number(date.slice(8, 10))} ${MONTHS[monthOf(date) - 1]}`;
}

/** "5 h 30", "2 h" or "45 min". */
export function formatDuration(minutes: number): string {
  const whole = Math.round(minutes);
  if (whole < 60) return `${whole} min`;
  return `${Math.floor(whole / 60)} h${whole % 60 ? ` ${twoDigits(whole % 60)}` : ""}`;
}

const MAX_REMEMBERED_DAYS = 2000;
const clocksOf = remembered((timeZone) => ({
  format: new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" }),
  offsetsByDay: new Map<number, number | undefined>(),
}));

function readOffset(format: Intl.DateTimeFormat, ms: number): number {
  const [, sign, clock] = /GMT([+-])(\d\d:\d\d)/.exec(format.format(ms)) ?? [];
  return clock ? (sign === "-" ? -1 : 1) * clockMinutes(clock) : 0;
}

/** How far a zone's clocks are ahead of UTC at an instant. */
export function offsetMinutes(zone: string, ms: number): number {
  const { format, offsetsByDay } = clocksOf(zone);
  const day = Math.floor(ms / DAY_MS);
  if (!offsetsByDay.has(day)) {
    if (offsetsByDay.size > MAX_REMEMBERED_DAYS) offsetsByDay.clear();
    const offset = readOffset(format, day * DAY_MS);
    offsetsByDay.set(day, offset === readOffset(format, (day + 1) * DAY_MS) ? offset : undefined);
  }
  // A day on which the clocks change has no one offset.
  return offsetsByDay.get(day) ?? readOffset(format, ms);
}

/** An instant, as the clocks of a zone show it. */
export function zonedAt(ms: number, zone: string): string {
  const offset = offsetMinutes(zone, ms);
  const minutes = Math.floor(ms / MINUTE_MS) + offset;
  const seconds = Math.floor(ms / 1000) - (minutes - offset) * 60;
  const wall = `${dateOf(Math.floor(minutes / DAY_MINUTES))}T${formatClock(minutes)}:${twoDigits(seconds)}`;
  return `${wall}${offset < 0 ? "-" : "+"}${formatClock(Math.abs(offset))}[${zone}]`;
}

/**
 * A clock time ("08:00", or minutes after midnight, which may run into other days) on a date in a zone.
 * As in Temporal, a time that a clock change skips moves forward, and a repeated one is the first.
 */
export function zonedTime(date: string, clock: string | number, zone: string): string {
  const wall = dayOf(date) * DAY_MS + (typeof clock === "string" ? clockMinutes(clock) : clock) * MINUTE_MS;
  const before = offsetMinutes(zone, wall - DAY_MS);
  const after = offsetMinutes(zone, wall + DAY_MS);
  const holds = (offset: number) => offsetMinutes(zone, wall - offset * MINUTE_MS) === offset;
  const offset = before === after || holds(before) || !holds(after) ? before : after;
  return zonedAt(wall - offset * MINUTE_MS, zone);
}

export function epochMs(time: string): number {
  // Reading by position is much quicker than parsing, but holds only for the one spelling that trips store.
  if (time[25] !== "[" || time[22] !== ":") return Date.parse(time.slice(0, time.indexOf("[")));
  const offset = (time[19] === "-" ? -1 : 1) * (twoDigitsAt(time, 20) * 60 + twoDigitsAt(time, 23));
  return dayOf(time) * DAY_MS + (localMinutes(time) - offset) * MINUTE_MS + twoDigitsAt(time, 17) * 1000;
}

/** Elapsed time, whatever the two zones. */
export const minutesBetween = (from: string, to: string) => (epochMs(to) - epochMs(from)) / MINUTE_MS;

/** Elapsed minutes later, in the same zone unless another is given. */
export const addMinutes = (time: string, minutes: number, zone = zoneOf(time)) =>
  zonedAt(epochMs(time) + minutes * MINUTE_MS, zone);

/** A copy in order of start instant; ties keep their order. */
export function sortByStart<Timed extends { start: string }>(items: readonly Timed[]): Timed[] {
  return items
    .map((item) => ({ item, ms: epochMs(item.start) }))
    .sort((a, b) => a.ms - b.ms)
    .map(({ item }) => item);
}

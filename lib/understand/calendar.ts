import { addDays } from "@/lib/trip/basics/time";
import type { Period } from "./grammar/meaning";

/** Undefined for a day that the month does not have. Months past 12, or under 1, roll into another year. */
export function dateOf(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  const real = date.getUTCDate() === day && date.getUTCFullYear() >= 1900 && date.getUTCFullYear() < 2200;
  return real ? date.toISOString().slice(0, 10) : undefined;
}

export function partsOf(date: string): { year: number; month: number; day: number } {
  return { year: Number(date.slice(0, 4)), month: Number(date.slice(5, 7)), day: Number(date.slice(8, 10)) };
}

/** 1 is Monday. */
export function dayOfWeek(date: string): number {
  return new Date(date).getUTCDay() || 7;
}

export function weekdayFrom(date: string, weekday: number): string {
  return addDays(date, (weekday - dayOfWeek(date) + 7) % 7);
}

export function wholeMonth(year: number, month: number): Period {
  const day = (monthIndex: number, date: number) =>
    new Date(Date.UTC(year, monthIndex, date)).toISOString().slice(0, 10);
  return { from: day(month - 1, 1), to: day(month, 0) };
}

/** Western Easter, by the anonymous Gregorian algorithm. */
export function easterSunday(year: number): string {
  const century = Math.floor(year / 100);
  const moon =
    (19 * (year % 19) + century - Math.floor(century / 4) - Math.floor((8 * century + 13) / 25) + 15) % 30;
  const fullMoon = addDays(`${year}-03-21`, moon - Math.floor((moon + Math.floor((year % 19) / 11)) / 29));
  return weekdayFrom(addDays(fullMoon, 1), 7);
}

const LONG_DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });
const WEEKDAY = new Intl.DateTimeFormat("en-GB", { weekday: "long", timeZone: "UTC" });

/** "Tuesday 5 January 2027". */
export function describeDate(date: string): string {
  return `${WEEKDAY.format(new Date(date))} ${LONG_DATE.format(new Date(date))}`;
}

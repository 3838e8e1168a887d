import type { Opening, Weekday } from "./sight";
import { clockMinutes, DAY_MINUTES, formatDate, monthOf, weekdayOf } from "../basics/time";

const WEEKDAY_NAMES: Record<Weekday, string> = {
  mon: "Monday",
  tue: "Tuesday",
  wed: "Wednesday",
  thu: "Thursday",
  fri: "Friday",
  sat: "Saturday",
  sun: "Sunday",
};

function covers(closed: string, date: string): boolean {
  const [from = "", to = from] = closed.split("..");
  const day = date.slice(10 - from.length, 10);
  return from <= to ? from <= day && day <= to : day >= from || day <= to;
}

/** Whether anything is known of its ordinary week, as against its holidays. */
export const hasHours = (opening: Opening | undefined) =>
  Object.keys(opening ?? {}).some((fact) => fact !== "closedDates");

/** Why a sight is shut for the whole of a date, such as "closed on Mondays". */
export function closureOn(opening: Opening | undefined, date: string): string | undefined {
  if (opening?.months?.includes(monthOf(date)) === false) return "closed at this time of year";
  if (opening?.closedDates?.some((closed) => covers(closed, date)))
    return `closed on ${formatDate(date).slice(4)}`;
  if (!opening?.closedOn) return undefined;
  const weekday = weekdayOf(date);
  return opening.closedOn.includes(weekday) ? `closed on ${WEEKDAY_NAMES[weekday]}s` : undefined;
}

/** In minutes after midnight. Whatever is unknown is no limit, and closing may run into the next day. */
export function hoursOf(opening: Opening | undefined): { opens: number; closes: number } {
  const opens = opening?.opens ? clockMinutes(opening.opens) : 0;
  if (!opening?.closes) return { opens, closes: 2 * DAY_MINUTES };
  const closes = clockMinutes(opening.closes);
  return { opens, closes: closes <= Math.max(opens, 5 * 60) ? closes + DAY_MINUTES : closes };
}

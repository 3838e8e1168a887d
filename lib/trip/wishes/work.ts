import type { Brief } from "../brief";
import { LIMITS } from "../limits";
import { addDays, datesBetween, weekdayOf } from "../basics/time";

export const USUAL_WORK_HOURS = { start: "09:00", end: "17:00" };
/** Work that runs over more days than this stops for the weekend. */
const LONGEST_RUN_DAYS = 6;

export type Session = { date: string; start: string; end: string };
type Hours = NonNullable<Brief["workHours"]>[number];

const isWeekday = (date: string) => weekdayOf(date) !== "sat" && weekdayOf(date) !== "sun";

function datesOf({ from, to = from }: Hours): string[] {
  if (!from || !to) return [];
  const furthest = addDays(from, LIMITS.days);
  const dates = datesBetween(from, to < furthest ? to : furthest);
  return dates.length > LONGEST_RUN_DAYS ? dates.filter(isWeekday) : dates;
}

/** The hours of work on a date. A later entry overrides what it gives of an earlier one. */
export function sessionOn({ workHours = [] }: Brief, date: string): Session | undefined {
  const entries = workHours.filter((hours) => (hours.from ? datesOf(hours).includes(date) : isWeekday(date)));
  if (entries.length === 0) return undefined;
  const start = entries.findLast((each) => each.start)?.start;
  const end = entries.findLast((each) => each.end)?.end;
  // If only one end is given and it falls beyond the usual other end, that other end is widened to match.
  const hours = {
    start: start ?? (end && end <= USUAL_WORK_HOURS.start ? "06:00" : USUAL_WORK_HOURS.start),
    end: end ?? (start && start >= USUAL_WORK_HOURS.end ? "22:00" : USUAL_WORK_HOURS.end),
  };
  return hours.start < hours.end ? { date, ...hours } : undefined;
}

/** The work that has dates of its own, in order. The journeys are fitted around it. */
export const datedSessions = (brief: Brief): Session[] =>
  [...new Set(brief.workHours?.flatMap(datesOf))].sort().flatMap((date) => sessionOn(brief, date) ?? []);

/** A weekday of a trip for work whose hours were not given. */
export const isKeptForWork = ({ forWork, workHours }: Brief, date: string) =>
  forWork === true && !workHours?.length && isWeekday(date);

import type { Brief } from "@/lib/trip/brief";
import { addDays, daysBetween, formatDate } from "@/lib/trip/basics/time";
import { weekdayFrom } from "../calendar";
import { type SaidDay, meaningOf } from "../grammar/meaning";
import { tokenise } from "../grammar/tokens";
import { type Context, Reading } from "../reading";
import { readValues } from "../spans/read-spans";
import { resolveDay } from "../spans/when/resolve-day";
import type { Heading } from "./headings";

/** `offsets` count each heading's day from the first. `known` says how much of `first` is the traveller's. */
export type PlanCalendar = {
  first: string;
  offsets: number[];
  known: "dates" | "weekdays" | "days";
  assumed: string[];
};

/** A plan with no dates is laid out this far ahead, so that none of it is in the past. */
const UNDATED_DAYS_AHEAD = 28;

function dayIn(words: string | undefined, context: Context): SaidDay | undefined {
  if (!words) return undefined;
  const reading = new Reading(words, tokenise(words), { stops: [] }, context);
  readValues(reading);
  return reading.tokens.flatMap((token) => meaningOf(token, "date")?.day ?? [])[0];
}

const reversed = (day?: SaidDay) => (day?.reversible ? { ...day, day: day.month, month: day.day } : day);

function resolved(days: (SaidDay | undefined)[], today: string, from?: string): (string | undefined)[] {
  let last = from;
  // A plan may be pasted while it is under way.
  const since = addDays(today, -days.length + 1);
  return days.map((day) => {
    const isGone = day?.year !== undefined && day.year < Number(since.slice(0, 4));
    const date = day && resolveDay(isGone ? { ...day, year: undefined } : day, { today: since, from: last });
    last = date ?? last;
    return date;
  });
}

function spanOf(dates: (string | undefined)[]): number {
  const given = dates.flatMap((date) => date ?? []).sort();
  return daysBetween(given[0] ?? "2000-01-01", given.at(-1) ?? "2000-01-01") - 1000 * given.length;
}

function offsetsOf(headings: Heading[], dates: (string | undefined)[]): number[] {
  let offset = 0;
  return headings.map(({ ordinal, weekday }, at) => {
    const [last, date, before] = [headings[at - 1], dates[at], dates[at - 1]];
    if (!last) return 0;
    const steps = [
      date && before && daysBetween(before, date),
      ordinal && last.ordinal !== undefined && ordinal - last.ordinal,
      weekday && last.weekday && (weekday - last.weekday + 7) % 7,
    ];
    return (offset += steps.find((step) => typeof step === "number" && step > 0) || 1);
  });
}

/** When a pasted plan happens, by its headings, or else by what is `said` around them. */
export function calendarOf(headings: Heading[], said: Brief, context: Context): PlanCalendar {
  const today = context.now.toPlainDate().toString();
  const stated = said.departDate ?? said.window?.from;
  const days = headings.map(({ date }) => dayIn(date, context));
  const from = days.some((day) => day?.month) ? undefined : stated;
  // 3/5, 4/5 and 5/5 are days that follow one another, and not months.
  const [asRead, asReversed] = [resolved(days, today, from), resolved(days.map(reversed), today, from)];
  const dates = spanOf(asReversed) < spanOf(asRead) ? asReversed : asRead;
  const offsets = offsetsOf(headings, dates);
  const startBy = (at: number, date: string) => addDays(date, -(offsets[at] ?? 0));

  const dated = dates.findIndex(Boolean);
  const named = headings.findIndex(({ weekday }) => weekday);
  const weekday = headings[named]?.weekday;
  const hasMonth = stated !== undefined || days.some((day) => day?.month);
  const first = dates[dated] && (hasMonth || !weekday) ? startBy(dated, dates[dated]) : said.departDate;
  if (first) {
    const date = addDays(first, offsets[named] ?? 0);
    if (!weekday || weekdayFrom(date, weekday) === date)
      return { first, offsets, known: "dates", assumed: [] };
    // The first day with a plan need not be the day of arrival.
    const later = startBy(named, weekdayFrom(date, weekday));
    if (dated < 0 && addDays(later, offsets.at(-1) ?? 0) <= (said.returnDate ?? ""))
      return { first: later, offsets, known: "dates", assumed: [] };
    const written = formatDate(weekdayFrom(date, weekday)).slice(0, 3);
    const assumed = `Your plan has ${formatDate(date).slice(4)} as a ${written}, but in ${date.slice(0, 4)} it is a ${formatDate(date).slice(0, 3)}. I went by the date.`;
    return { first, offsets, known: "dates", assumed: [assumed] };
  }
  const soon = stated && stated > today ? stated : addDays(today, stated ? 1 : UNDATED_DAYS_AHEAD);
  if (!weekday) return { first: soon, offsets, known: "days", assumed: [] };
  return {
    first: startBy(named, weekdayFrom(addDays(soon, offsets[named] ?? 0), weekday)),
    offsets,
    known: "weekdays",
    assumed: [],
  };
}

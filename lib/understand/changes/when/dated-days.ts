import { addDays } from "@/lib/trip/basics/time";
import { datedSessions } from "@/lib/trip/wishes/work";
import { meaningOf, type SaidDay, type Token } from "../../grammar/meaning";
import { cue } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { resolveDay } from "../../spans/when/resolve-day";

export function firstDayOf(token: Token): SaidDay | undefined {
  const range = meaningOf(token, "range");
  return range
    ? { ...range.first, month: range.first.month ?? range.last.month }
    : meaningOf(token, "date")?.day;
}

/** Where a message's bare weekdays count from: its first day that has a month, or the week before a return. */
export function earliestDated(reading: Reading): string | undefined {
  const dated = reading.tokens.flatMap((token) => {
    const [day, last] = [firstDayOf(token), meaningOf(token, "range")?.last];
    if (!day?.month || !day.day) return [];
    const date = resolveDay(day, { today: reading.today });
    // "28 to 3 March" starts in the month before.
    const isRolled = last?.day !== undefined && last.month === day.month && last.day < day.day;
    return date && !isRolled
      ? { date: token.role === "back" ? addDays(date, -6) : date, isAside: token.role === "aside" }
      : [];
  });
  const own = dated.some(({ isAside }) => !isAside) ? dated.filter(({ isAside }) => !isAside) : dated;
  return own.map(({ date }) => date).sort()[0];
}

/** The first day of the work that this message, or an earlier one, gave. */
export const firstDayOfWork = (reading: Reading) => datedSessions(reading.brief)[0]?.date;

const followsArriving = cue("after((arrive*|land*|get* (in|there)) ((in|at) <place>)? on?)");

export const isArrivalDay = (reading: Reading, token: Token) =>
  followsArriving(reading, reading.tokens.indexOf(token));

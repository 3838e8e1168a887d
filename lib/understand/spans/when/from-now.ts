import { addDays, addMonths } from "@/lib/trip/basics/time";
import { partsOf } from "../../calendar";
import type { MeaningOf } from "../../grammar/meaning";
import { rule } from "../../grammar/rule";
import { fixed } from "./date-words";
import { daysIn, nightsIn } from "./lengths";

const SETS_OFF = "(leave*|depart*|go|going|fly|flying|starting|out|off)";

export function later(start: string, span: MeaningOf<"length">): string {
  return span.unit === "month"
    ? addMonths(start, Math.min(Math.round(span.count), 120))
    : addDays(start, Math.min(daysIn(span), 3650));
}

/** Lengths that are counted from today: "two weeks from now", "the next 3 days". */
export const fromNowRules = [
  rule(`in (about|around)? <length> (time|from now)|<length> from now`, (match, { today }) =>
    fixed(later(today, match.one("length"))),
  ),
  rule(
    `after(${SETS_OFF}) in (about|around)? <length> not-before(<period>|from <date>)`,
    (match, { today }) => fixed(later(today, match.one("length"))),
  ),
  // "A week from tomorrow" is a date, but "ten days from 3 May" is a length.
  rule("not-after(for) in? <length> from? <date>", (match, reading) => {
    const start = reading.dateOf(match.one("date").day);
    const { day } = match.one("date");
    const isNear = /(today|tomorrow)$/i.test(match.text()) || (!!day.weekday && !day.day);
    const isCounted = isNear && match.one("length").unit === "week";
    return !!start && isCounted && fixed(later(start, match.one("length")));
  }),
  rule("not-after(in|within) the next <length>", (match, { today }) => ({
    kind: "range",
    first: partsOf(today),
    last: partsOf(addDays(today, Math.min(nightsIn(match.one("length")), 3650))),
  })),
  rule("(in|within) the next <length>", (match, { today }) => ({
    kind: "period",
    period: { from: today, to: later(today, match.one("length")) },
  })),
];

import { addDays, addMonths } from "@/lib/trip/basics/time";
import { dayOfWeek, partsOf, weekdayFrom, wholeMonth } from "../../calendar";
import type { Match } from "../../grammar/match";
import type { Meaning } from "../../grammar/meaning";
import { anyOf } from "../../grammar/pattern";
import { cue, rule } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { monthNumber, weekdayNumber } from "../../words/calendar-words";
import { fixed, MONTH, WEEKDAY } from "./date-words";
import { period, upcoming, weekend, WHICH_YEAR } from "./period-words";

const SEASON_STARTS = new Map(Object.entries({ spring: 3, summer: 6, autumn: 9, winter: 12 }));

const isSubject = cue("^ (april|may|june) and (i|me) (are|were|want|would|need)");

function month(match: Match, reading: Reading): Meaning {
  const number = monthNumber(match.words("month")) ?? 1;
  const found = upcoming(match, reading, (year) => wholeMonth(year, number));
  const skipped = match.words("which") === "next" && found.from <= reading.today;
  return {
    kind: "period",
    period: skipped ? wholeMonth(partsOf(found.from).year + 1, number) : found,
    month: number,
  };
}

/** "The second weekend of May". This goes before the dates, whose words it contains. */
export const nthOfMonthRule = rule(
  anyOf(
    `the? which:(#th|last|final) unit:(week|weekend|${WEEKDAY}) (of|in)? month:${MONTH} not-before(#th) ${WHICH_YEAR}`,
    `month:${MONTH} which:(#th|last) unit:(week|weekend) not-before(of|in|long)`,
  ),
  (match, reading) => {
    const { from, to } = upcoming(match, reading, (year) =>
      wholeMonth(year, monthNumber(match.words("month")) ?? 1),
    );
    const nth = match.number("which");
    if (nth !== undefined && (nth < 1 || nth > 5)) return false;
    const start = nth ? addDays(from, (nth - 1) * 7) : addDays(to, -6);
    if (match.words("unit") === "week") return period(start, addDays(start, 6));
    if (match.words("unit") === "weekend") return weekend(weekdayFrom(start, 6));
    return fixed(weekdayFrom(start, weekdayNumber(match.words("unit")) ?? 1));
  },
);

/** Weekends, weeks, months and seasons. */
export const periodRules = [
  // To stay through the weekend never cuts a planned trip short.
  rule("after(through|until) the weekend", (_, { before: { returnDate } }) =>
    returnDate ? fixed(weekdayFrom(returnDate, 7)) : { kind: "date", day: { weekday: 7 } },
  ),
  rule("the? weekend after next", (_, { today }) =>
    weekend(addDays(weekdayFrom(today, 6), dayOfWeek(today) >= 6 ? 14 : 7)),
  ),
  rule("(this|the)? which:(this|next|coming) weekend", (match, { today }) =>
    weekend(weekdayFrom(addDays(today, match.words("which") === "next" ? 1 : -1), 6)),
  ),
  rule("the? week after next|next to next week", (_, { today }) =>
    period(addDays(today, 15 - dayOfWeek(today)), addDays(today, 21 - dayOfWeek(today))),
  ),
  rule("next week", (_, { today }) =>
    period(addDays(today, 8 - dayOfWeek(today)), addDays(today, 14 - dayOfWeek(today))),
  ),
  rule("later? this week", (_, { today }) => period(today, weekdayFrom(addDays(today, 1), 7))),
  rule("which:(this|next|after((end|middle|start|rest) of) the) month not-before(of)", (match, { today }) => {
    const { year, month } = partsOf(addMonths(today, match.words("which") === "next" ? 1 : 0));
    return { kind: "period", period: wholeMonth(year, month), month };
  }),
  rule(`(the month of)? which:(this|next)? month:${MONTH} ${WHICH_YEAR}`, (match, reading) => {
    const [left, right] = [reading.symbolAt(match.span[0] - 1), reading.symbolAt(match.span[1])];
    const verb =
      /^(i|we|you|he|she|they|it|who|which|that|cape|aunt|auntie|friend|with|wife|sister|daughter)$/.test(
        left,
      ) && !(left === "it" && /^(make|do|try)$/.test(reading.symbolAt(match.span[0] - 2)));
    const name =
      /^(cape|aunt|auntie|friend|with|wife|sister|daughter|colleague|cousin|girlfriend|partner|mum|visiting|see|meet|meeting)$/.test(
        left,
      );
    const modal =
      /^(i|we|be|have|need|want|go|not|also|as|come|join)$/.test(right) &&
      !/^(in|of|for|during|early|mid|late|this|next|be|meant|mean)$/.test(left);
    return (
      !(match.words() === "may" && (verb || modal)) &&
      !(match.words() === "march" && /^(i|we|they)$/.test(left)) &&
      !isSubject(reading, match.span[0]) &&
      !(name && /^(april|may|june)$/.test(match.words())) &&
      month(match, reading)
    );
  }),
  rule(
    `(this|next|the)? season:(spring|summer|autumn|winter) not-before(sun|sports|break|palace|garden*) (holiday*|time)? ${WHICH_YEAR}`,
    (match, reading) => {
      const start = SEASON_STARTS.get(match.words("season")) ?? 1;
      const startingIn = (month: number) =>
        upcoming(match, reading, (year) => ({
          from: wholeMonth(year, month).from,
          to: wholeMonth(year, month + 2).to,
        }));
      return { kind: "period", period: startingIn(start), inTheSouth: startingIn(((start + 5) % 12) + 1) };
    },
  ),
];

import { addMonths } from "@/lib/trip/basics/time";
import { partsOf } from "../../calendar";
import type { Match } from "../../grammar/match";
import type { Meaning } from "../../grammar/meaning";
import { cue, rule } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { monthNumber } from "../../words/calendar-words";
import { calendarDate, COUNTED, date, dayIn, isDayNumber, MONTH, NUMBER, range, UNTIL } from "./date-words";

const YEAR = `((,|-)? year:#year not-before(${COUNTED}))?`;
const NOT_OF_EARLIER_MONTH = `not-after(not-after(${NUMBER}) ${MONTH})`;
const BEFORE_MONTH = `(day? of|-|/|. before(${MONTH} not-before(i|we|#|#th)))`;
const NO_DAY_FOLLOWS = `not-before(${NUMBER} not-after(#year) not-before(${COUNTED}|- # ${COUNTED}|of? ${MONTH}|/|. #))`;

const isInRange = cue(`#digits ${UNTIL} #digits|after(#digits ${UNTIL}|on|from|back|until)`);

const opensPair = cue(`#digits - #digits $`);

/** "4.5 - 11.5", where the month is the same on both sides. */
function isDottedRange(reading: Reading, index: number): boolean {
  const start = opensPair(reading, index) ? index : index - 2;
  const [from, to] = [start, start + 2].map((at) => reading.symbolAt(at).split(".")[1]);
  return start >= 0 && opensPair(reading, start) && !!from && from === to;
}

function numericDate(match: Match, reading: Reading): Meaning | false {
  const written = match.words("digits");
  const [first, second, third] = written.split(/[./-]/).map(Number);
  if (!first || !second || written.includes(":")) return false;
  if (written === "24/7" && !isInRange(reading, match.span[0])) return false;
  if (first > 1000) return third !== undefined && date({ year: first, month: second, day: third });
  if (first > 39 || second > 39) return false;
  const dotted = written.includes(".");
  // "1.5" is far more often a quantity than the first of May.
  if (
    dotted &&
    third === undefined &&
    !/^\d\d\.\d\d$/.test(written) &&
    !match.has("dot") &&
    !isDottedRange(reading, match.span[0])
  )
    return false;
  const year = third !== undefined && third < 100 ? 2000 + third : third;
  return dayAndMonth(first, second, year, dotted || reading.foreign);
}

function dayAndMonth(first: number, second: number, year: number | undefined, dayLeads: boolean): Meaning {
  const order = first > 12 ? "day" : second > 12 ? "month" : dayLeads ? "day" : undefined;
  if (order === "month") return date({ year, month: first, day: second });
  return date({ year, month: second, day: first, reversible: !order && first !== second });
}

function daysOfOneMonth(match: Match): Meaning | false {
  const real = isDayNumber(match.number("first")) && isDayNumber(match.number("day"));
  return real && range({ day: match.number("first") }, dayIn(match));
}

/** Dates that give their month: "12-16 March", "3/14". */
export const calendarDateRules = [
  rule(
    `not-after(${MONTH}|#|#th) first:# -? second:# (-? year:#year)? not-before(of? ${MONTH}|${COUNTED}|#|am|pm)`,
    (match, reading) => {
      const [first = 0, second = 0, year] = match.numbers();
      // Without a year, only a padded month tells "13-05" from a run of days.
      const isDate = /^\d\d?[ -]\d\d?[ -]\d{4}$|^\d\d-0\d$/.test(match.text()) && (!!year || first > second);
      return isDate && dayAndMonth(first, second, year, reading.foreign);
    },
  ),
  rule(
    `digits:#digits dot:(. before(${UNTIL})|after(#digits . ${UNTIL} #digits) .)? not-before(${COUNTED}|<clock>)`,
    numericDate,
  ),
  rule(`between the? first:${NUMBER} and the? day:${NUMBER} of? month:${MONTH} ${YEAR}`, daysOfOneMonth),
  rule(
    `not-after(aged|ages|are|kids) the? first:${NUMBER} (and|/) the? day:${NUMBER} of? month:${MONTH} ${YEAR}`,
    (match, reading) => {
      const apart = (match.number("day") ?? 0) - (match.number("first") ?? 0);
      const isIntroduced = /^(,|on|dates)$/.test(reading.symbolAt(match.span[0] - 1));
      return (apart === 1 || (apart > 1 && isIntroduced)) && daysOfOneMonth(match);
    },
  ),
  rule(
    `not-after(${MONTH} the?) the? first:${NUMBER} .? ${UNTIL} the? day:${NUMBER} .? of? month:${MONTH} ${YEAR}`,
    daysOfOneMonth,
  ),
  rule(
    `not-after(${NUMBER} of?) month:${MONTH} (,? from)? the? first:${NUMBER} (${UNTIL}|and the? before(#th)) the? day:${NUMBER} not-before(of? ${MONTH}|${COUNTED}) ${YEAR}`,
    (match) =>
      isDayNumber(match.number("first")) &&
      isDayNumber(match.number("day")) &&
      range(dayIn(match, "first"), { day: match.number("day") }),
  ),
  rule(
    `not-after(for|of|are|${MONTH}) day:# -? month:${MONTH} -? short:# not-before(${COUNTED}|${UNTIL} # $|of? ${MONTH})`,
    (match, { today }) => {
      const year = 2000 + (match.number("short") ?? 0);
      return (
        [0, 1].includes(year - partsOf(today).year) &&
        isDayNumber(match.number("day")) &&
        date({ ...dayIn(match), year })
      );
    },
  ),
  // In "for 2 March 5", the 5 is the day.
  rule(
    `${NOT_OF_EARLIER_MONTH} the? day:${NUMBER} ${BEFORE_MONTH}? month:${MONTH} ${NO_DAY_FOLLOWS} ${YEAR}`,
    (match, reading) =>
      match.words("month") === "may" &&
      /^(be|have|need|want|come|join|go|not|also)$/.test(reading.symbolAt(match.span[1]))
        ? false
        : calendarDate(match),
  ),
  rule(`month:${MONTH} (the|-)? day:${NUMBER} not-before(${COUNTED}|- # ${COUNTED}) ${YEAR}`, calendarDate),
  rule(`the? day:${NUMBER} of? month:${MONTH} ${YEAR}`, calendarDate),
  rule(`the? day:${NUMBER} (of the?|,)? which:(this|next|current) month`, (match, { today }) =>
    !match.words().includes("th ") && !match.words().includes("of ")
      ? false
      : date({
          ...partsOf(addMonths(today, match.words("which") === "next" ? 1 : 0)),
          day: match.number("day"),
        }),
  ),
  rule(`(after(until|through) the? end|the last day) of (the month|month:${MONTH})`, (match) =>
    date({ month: monthNumber(match.words("month")), endOfMonth: true }),
  ),
];

import { addDays } from "@/lib/trip/time";
import { easterSunday, partsOf, weekdayFrom, wholeMonth } from "../../calendar";
import { rule } from "../../grammar/rule";
import { monthNumber, weekdayNumber, WEEKDAYS } from "../../words/calendar-words";
import { MONTH } from "./date-words";
import { period, upcoming, weekend, WHICH_YEAR } from "./period-words";

const NAMED_DAYS: [string, (year: number) => string][] = [
  ["christmas eve", (year) => `${year}-12-24`],
  ["christmas day", (year) => `${year}-12-25`],
  ["boxing day", (year) => `${year}-12-26`],
  ["new (years|year) eve|nye", (year) => `${year}-12-31`],
  ["new (years|year) day", (year) => `${year}-01-01`],
  ["valentines day", (year) => `${year}-02-14`],
  ["st patricks day", (year) => `${year}-03-17`],
  ["halloween", (year) => `${year}-10-31`],
  ["good friday", (year) => addDays(easterSunday(year), -2)],
  ["easter sunday", easterSunday],
  ["easter monday", (year) => addDays(easterSunday(year), 1)],
];
/** A feast, and how many days before and after it a trip "at" it may take in. */
const FEASTS: [string, (year: number) => string, number, number][] = [
  ["christmas", (year) => `${year}-12-25`, 3, 3],
  ["new (year|years)", (year) => `${year}-12-31`, 2, 3],
  ["easter", easterSunday, 3, 2],
  ["thanksgiving", (year) => weekdayFrom(`${year}-11-22`, 4), 1, 3],
  ["valentines", (year) => `${year}-02-14`, 2, 2],
  ["memorial day", (year) => weekdayFrom(`${year}-05-25`, 1), 3, 0],
  ["(labor|labour) day", (year) => weekdayFrom(`${year}-09-01`, 1), 3, 0],
];

/** These go before the dates, whose words they contain. */
export const namedDayRules = [
  ...NAMED_DAYS.map(([name, inYear]) =>
    rule(`(${name}) ${WHICH_YEAR}`, (match, reading) => ({
      kind: "date",
      day: partsOf(upcoming(match, reading, (year) => ({ from: inYear(year), to: inYear(year) })).from),
    })),
  ),
  rule(
    `the? which:(#th|last|final) unit:(week|weekend|${WEEKDAYS.join("|")}) (of|in)? month:${MONTH} not-before(#th) ${WHICH_YEAR}`,
    (match, reading) => {
      const { from, to } = upcoming(match, reading, (year) =>
        wholeMonth(year, monthNumber(match.words("month")) ?? 1),
      );
      const nth = match.number("which");
      if (nth !== undefined && (nth < 1 || nth > 5)) return false;
      const start = nth ? addDays(from, (nth - 1) * 7) : addDays(to, -6);
      if (match.words("unit") === "week") return period(start, addDays(start, 6));
      if (match.words("unit") === "weekend") return weekend(weekdayFrom(start, 6));
      return { kind: "date", day: partsOf(weekdayFrom(start, weekdayNumber(match.words("unit")) ?? 1)) };
    },
  ),
];

export const feastRules = FEASTS.map(([name, inYear, earlier, later]) =>
  rule(
    `(this|next)? ${name} not-before(island|market*|shopping|lights) (weekend|holiday*|break|time)? ${WHICH_YEAR}`,
    (match, reading) => {
      const { from } = upcoming(match, reading, (year) => ({ from: inYear(year), to: inYear(year) }));
      return { ...period(addDays(from, -earlier), addDays(from, later)), feast: from };
    },
  ),
);

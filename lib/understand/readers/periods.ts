import { addDays, daysBetween } from "@/lib/trip/time";
import { addMonths, dayOfWeek, easterSunday, partsOf, weekdayFrom, wholeMonth } from "../calendar";
import { type Meaning, meaningOf, type MeaningOf, type Period } from "../grammar/meaning";
import type { Match } from "../grammar/match";
import { cue, rule } from "../grammar/rule";
import type { Reading } from "../reading";
import { monthNumber, weekdayNumber, WEEKDAYS } from "../words/calendar-words";
import { MONTH } from "./dates";

const YEAR = "(,? of? (year:#year|next:(next year)|this year))?";
const SEASON_STARTS = new Map(Object.entries({ spring: 3, summer: 6, autumn: 9, winter: 12 }));
const THIRDS: [RegExp, number, number][] = [
  [/1th half/, 1, 15],
  [/half/, 16, 31],
  [/early|start|beginning/, 1, 10],
  [/mid/, 11, 20],
  [/./, 21, 31],
];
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

const isSubject = cue("^ (april|may|june) and (i|me) (are|were|want|would|need)");

const period = (from: string, to: string): MeaningOf<"period"> => ({ kind: "period", period: { from, to } });
const weekend = (saturday: string): Meaning => ({
  ...period(addDays(saturday, -1), addDays(saturday, 1)),
  weekend: true,
});

/** In the year that was given, or else the first in which it has not yet ended. */
function upcoming(match: Match, { today }: Reading, inYear: (year: number) => Period): Period {
  const { year } = partsOf(today);
  const given = match.number("year") ?? (match.has("next") ? year + 1 : undefined);
  return given
    ? inYear(given)
    : ([year - 1, year].map(inYear).find(({ to }) => to >= today) ?? inYear(year + 1));
}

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

/** These go before the dates, whose words they contain. */
export const namedDayRules = [
  ...NAMED_DAYS.map(([name, inYear]) =>
    rule(`(${name}) ${YEAR}`, (match, reading) => ({
      kind: "date",
      day: partsOf(upcoming(match, reading, (year) => ({ from: inYear(year), to: inYear(year) })).from),
    })),
  ),
  rule(
    `the? which:(#th|last|final) unit:(week|weekend|${WEEKDAYS.join("|")}) (of|in)? month:${MONTH} not-before(#th) ${YEAR}`,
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

export const periodRules = [
  rule("the? weekend after next", (_, { today }) =>
    weekend(addDays(weekdayFrom(today, 6), dayOfWeek(today) >= 6 ? 14 : 7)),
  ),
  rule("(this|the)? which:(this|next|coming) weekend", (match, { today }) =>
    weekend(weekdayFrom(addDays(today, match.words("which") === "next" ? 1 : -1), 6)),
  ),
  rule("the? week after next", (_, { today }) =>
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
  rule(`(the month of)? which:(this|next)? month:${MONTH} ${YEAR}`, (match, reading) => {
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
      !/^(in|of|for|during|early|mid|late|this|next)$/.test(left);
    return (
      !(match.words() === "may" && (verb || modal)) &&
      !(match.words() === "march" && /^(i|we|they)$/.test(left)) &&
      !isSubject(reading, match.span[0]) &&
      !(name && /^(april|may|june)$/.test(match.words())) &&
      month(match, reading)
    );
  }),
  rule(
    `(this|next|the)? season:(spring|summer|autumn|winter) not-before(sun|sports|break|palace|garden*) (holiday*|time)? ${YEAR}`,
    (match, reading) => {
      const start = SEASON_STARTS.get(match.words("season")) ?? 1;
      const shift = (reading.before.origin?.lat ?? 0) < 0 ? (start > 6 ? -6 : 6) : 0;
      const { from, to } = upcoming(match, reading, (year) => ({
        from: wholeMonth(year, start + shift).from,
        to: wholeMonth(year, start + shift + 2).to,
      }));
      return period(from, to);
    },
  ),
  ...FEASTS.map(([name, inYear, earlier, later]) =>
    rule(
      `(this|next)? ${name} not-before(island|market*|shopping|lights) (weekend|holiday*|break|time)? ${YEAR}`,
      (match, reading) => {
        const { from } = upcoming(match, reading, (year) => ({ from: inYear(year), to: inYear(year) }));
        return { ...period(addDays(from, -earlier), addDays(from, later)), feast: from };
      },
    ),
  ),
  rule(
    "the? part:(early|mid|middle|late|end|start|beginning|(first|second|last|latter) half) (of|in)? <period>",
    (match) => {
      const { period: whole, month } = match.one("period");
      const [, first = 1, last = 31] = THIRDS.find(([words]) => words.test(match.words("part"))) ?? [];
      const scale = daysBetween(whole.from, whole.to) / 30;
      const day = (nth: number) => addDays(whole.from, month ? nth - 1 : Math.round((nth - 1) * scale));
      return period(day(first), last === 31 ? whole.to : day(last));
    },
  ),
  rule("between? first:<period> (or|to|-|/|and|until|through) last:<period>", (match) => {
    const [first, last] = [match.one("period", "first").period, match.one("period", "last").period];
    return period(first.from, last.to < first.from ? addMonths(last.to, 12) : last.to);
  }),
  rule(
    "(the|a|n:#) unit:(day|days|night|week|weekend) side:(before|after) (<date>|<period>)",
    (match, reading) => {
      const [date] = match.all("date");
      const anchor = date ? reading.dateOf(date.day) : match.one("period").feast;
      const steps = (match.number("n") ?? 1) * (match.words("side") === "before" ? -1 : 1);
      if (
        !anchor ||
        Math.abs(steps) > 7 ||
        !Number.isInteger(steps) ||
        (date && !/^(the|a) /.test(match.words()))
      )
        return false;
      const week = period(addDays(anchor, steps < 0 ? -7 : 1), addDays(anchor, steps < 0 ? -1 : 7));
      if (match.words("unit") === "week") return match.words().startsWith("the") && week;
      if (match.words("unit") === "weekend")
        return weekend(weekdayFrom(addDays(week.period.from, steps < 0 ? -1 : 1), 6));
      return { kind: "date", day: partsOf(addDays(anchor, steps)) };
    },
  ),
  rule(
    "not-after(back|return*|home) the (day|night) side:(before|after) not-before(the|we|i|my|our|next)",
    (match, reading) => {
      const earlier = reading.tokens.slice(Math.max(0, match.span[0] - 25), match.span[0]);
      const day = earlier.flatMap((token) => meaningOf(token, "date")?.day ?? []).at(-1);
      const anchor = day && reading.dateOf(day);
      return (
        !!anchor && { kind: "date", day: partsOf(addDays(anchor, match.words("side") === "before" ? -1 : 1)) }
      );
    },
  ),
  rule("not-after(day|days|night|week|weekend) side:(before|after) <period>", (match, { today }) => {
    const {
      period: { from, to },
      feast,
    } = match.one("period");
    if (match.words("side") === "after") return period(addDays(to, 1), addDays(to, 31));
    const last = addDays(feast ?? from, -1);
    return last >= today && period(today, last);
  }),
  rule("the? weekend (of|around) <date>|<date> weekend", (match, reading) => {
    const date = reading.dateOf(match.one("date").day);
    return !!date && weekend(weekdayFrom(addDays(date, -2), 6));
  }),
  rule("(the? week (of|commencing|beginning)|w /? c|wc) <date>", (match, reading) => {
    const date = reading.dateOf(match.one("date").day);
    return !!date && period(date, addDays(date, 6));
  }),
];

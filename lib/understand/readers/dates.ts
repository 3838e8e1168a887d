import { addDays } from "@/lib/trip/time";
import { addMonths, dayOfWeek, partsOf } from "../calendar";
import type { Day, Meaning } from "../grammar/meaning";
import type { Match } from "../grammar/match";
import { cue, rule } from "../grammar/rule";
import type { Reading } from "../reading";
import { monthNumber, MONTHS, weekdayNumber, WEEKDAYS } from "../words/calendar-words";

export const MONTH = `(${MONTHS.join("|")})`;
export const PART = "(morning|afternoon|evening|night)";
/** What a number counts, when it is not a day of the month. */
export const COUNTED = `(day*|night*|week*|month*|year*|adult*|ad|kid*|people|person|passenger*|traveller*|ticket*|seat*
  |of us|friend*|guest*|hour*|yo|star*|city|cities|way|k|n|d|<money>)`;
const WEEKDAY = `(${WEEKDAYS.join("|")})`;
const ANY_WEEKDAY = `(${WEEKDAY}|sat|sun)`;
const NUMBER = "(#th|#)";
const YEAR = `((,|-)? year:#year not-before(${COUNTED}))?`;
const UNTIL = "(-|to|until|bis|through|through to|up to|up until)";
const NOT_A_DAY =
  "not-before(class|day|night|morning|afternoon|evening|week*|half|one|time|stop|city|option|choice|leg|flight|place|thing|thought*|floor|birthday|anniversary|wedding|visit|trip|adult|person|kid|century|avenue)";

const date = (day: Day): Meaning => ({ kind: "date", day });
const fixed = (iso: string) => date(partsOf(iso));
const isDayNumber = (day: number | undefined) => Number.isInteger(day) && Number(day) <= 39;

function dayIn(match: Match, name = "day"): Day {
  return { day: match.number(name), month: monthNumber(match.words("month")), year: match.number("year") };
}

function calendarDate(match: Match): Meaning | false {
  return isDayNumber(match.number("day")) && date(dayIn(match));
}

const isInRange = cue(`#digits ${UNTIL} #digits|after(#digits ${UNTIL}|on|from|back|until)`);

function numericDate(match: Match, reading: Reading): Meaning | false {
  const written = match.words("digits");
  const [first, second, third] = written.split(/[./-]/).map(Number);
  if (!first || !second || written.includes(":")) return false;
  if (written === "24/7" && !isInRange(reading, match.span[0])) return false;
  if (first > 1000) return third !== undefined && date({ year: first, month: second, day: third });
  if (first > 39 || second > 39) return false;
  const dotted = written.includes(".");
  // "1.5" is far more often a quantity than the first of May.
  if (dotted && third === undefined && !/^\d\d\.\d\d$/.test(written) && !match.has("dot")) return false;
  const year = third !== undefined && third < 100 ? 2000 + third : third;
  return dayAndMonth(first, second, year, dotted || reading.foreign);
}

function dayAndMonth(first: number, second: number, year: number | undefined, dayLeads: boolean): Meaning {
  const order = first > 12 ? "day" : second > 12 ? "month" : dayLeads ? "day" : undefined;
  if (order === "month") return date({ year, month: first, day: second });
  return date({ year, month: second, day: first, reversible: !order && first !== second });
}

function range(first: Day, last: Day): Meaning {
  return { kind: "range", first, last };
}

function daysOfOneMonth(match: Match): Meaning | false {
  const real = isDayNumber(match.number("first")) && isDayNumber(match.number("day"));
  return real && range({ day: match.number("first") }, dayIn(match));
}

export const dateRules = [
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
    (match) => (match.number("day") === (match.number("first") ?? 0) + 1 ? daysOfOneMonth(match) : false),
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
    `not-after(not-after(${NUMBER}) ${MONTH}) the? day:${NUMBER} (day? of|-|/|. before(${MONTH} not-before(i|we|#|#th)))? month:${MONTH} not-before(${NUMBER} not-after(#year) not-before(${COUNTED}|- # ${COUNTED}|of? ${MONTH}|/|. #)) ${YEAR}`,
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
  rule(`after(until|through) the? end of (the month|month:${MONTH})`, (match) =>
    date({ month: monthNumber(match.words("month")), endOfMonth: true }),
  ),
  rule("the? day after tomorrow", (_, { today }) => fixed(addDays(today, 2))),
  rule("tomorrow", (_, { today }) => fixed(addDays(today, 1))),
  rule("yesterday", (_, { today }) => fixed(addDays(today, -1))),
  rule("later? today", (_, { today }) => fixed(today)),
  rule("tonight|this part:(morning|afternoon|evening)", (match, { today }) =>
    date({ ...partsOf(today), part: partOfDay(match.words("part") || "night") }),
  ),
  rule("day n:# not-before(-)|(the|our|my)? n:#th full? day", (match) => date({ ofTrip: match.number() })),
  rule("(the|our|my)? (last|final) full? day", () => date({ ofTrip: -1 })),
  rule(`(the|our|my) which:(#th|last|final) part:${PART} not-before(flight|train)`, (match) =>
    date({ ofTrip: match.number("which") ?? -1, part: partOfDay(match.words("part")) }),
  ),
  rule(`(the? day:${ANY_WEEKDAY} (of|,)? which:(this|next) week)`, inNamedWeek),
  rule(`which:(this|next) week ,? on? day:${ANY_WEEKDAY}`, inNamedWeek),
  rule(`(a|1) week (on|from) next? day:${WEEKDAY}|the? other:${WEEKDAY} after next`, (match, { today }) =>
    fixed(
      addDays(
        today,
        8 + (((weekdayNumber(match.words("day") || match.words("other")) ?? 0) - dayOfWeek(today) + 6) % 7),
      ),
    ),
  ),
  rule(`(this|the)? which:(this|next|coming|upcoming) day:${ANY_WEEKDAY}`, (match) =>
    date({
      weekday: weekdayNumber(match.words("day")),
      counted: match.words("which") === "this" ? "this" : "next",
    }),
  ),
  rule(
    `day:${ANY_WEEKDAY} ,? the? n:#th ${NOT_A_DAY}|(other:${ANY_WEEKDAY} m:# before(${UNTIL}|$))`,
    (match) =>
      date({ weekday: weekdayNumber(match.words("day") || match.words("other")), day: match.number() }),
  ),
  rule(
    `(the|after(on|from|until|to|-|leaving|departing|returning|back|return|leave)) day:#th ${NOT_A_DAY}`,
    (match, reading) =>
      // "The first" and "the second" are seldom dates unless they are introduced as one.
      /^(the )?(first|second|third)$/i.test(match.text()) &&
      !/^(on|from|until|leaving|back|returning)$/.test(reading.symbolAt(match.span[0] - 1))
        ? false
        : calendarDate(match),
  ),
  rule(`day:#th before(${UNTIL} <date>)`, calendarDate),
  rule(`after(on the|until the|back the) day:# not-before(${COUNTED})`, calendarDate),
  rule(`day:${ANY_WEEKDAY} ,? <date>`, (match) => {
    const { day } = match.one("date");
    return day.day !== undefined && date({ ...day, weekday: weekdayNumber(match.words("day")) });
  }),
  rule(`(the following|the|that)? day:${WEEKDAY}`, weekday),
  rule(
    `after(on|back|home|return*|leave*|depart*|until|<date> (${UNTIL}|and|/)) day:(sat|sun)|other:(sat|sun) before(${PART}|<clock>|${UNTIL} (<date>|sun)|(and|/) sun)|not-after(i|we|he|she|they|have|just) last:sat`,
    weekday,
  ),
  rule(`after(<date> (${UNTIL}|and|/)) day:sun`, weekday),
  rule(`(in|on)? the? (early|late)? part:${PART} (of|on) <date>`, withPart),
  rule("<date> eve", (match) => date({ ...match.one("date").day, part: "evening" })),
  rule(`<date> ,? (in the|at)? (early|late)? part:${PART} not-before(flight* (home|back))`, withPart),
];

export const rangeRules = [
  rule("not-after(for|of|are) first:# .? - <date>", (match) => {
    const [first = 0, { day }] = [match.number("first"), match.one("date")];
    return (
      /^\d+\.? ?\W ?\d+[./]\d/.test(match.text()) &&
      first < (day.day ?? 0) &&
      range({ day: first }, { ...day, reversible: false })
    );
  }),
  rule(
    `after(^|about|it|to|from|dates ,?) the? first:# - last:# before($|instead|please)`,
    (match, { before }) => {
      const [first, last] = match.numbers();
      const month = before.departDate ?? before.window;
      return !!month && isDayNumber(first) && isDayNumber(last) && range({ day: first }, { day: last });
    },
  ),
  rule(`between first:<date> and last:<date>`, (match) =>
    range(match.one("date", "first").day, match.one("date", "last").day),
  ),
  rule(`not-after(move*|change*|switch*|swap*|push*|shift*) first:<date> ${UNTIL} last:<date>`, (match) =>
    range(match.one("date", "first").day, match.one("date", "last").day),
  ),
  rule(
    `<date> ${UNTIL} the? day:# not-before(${COUNTED})`,
    (match) => isDayNumber(match.number("day")) && range(match.one("date").day, { day: match.number("day") }),
  ),
  // "Mon and Tues, 3-4 May" says the same days twice.
  rule(`(<date> (and|/|,) <date>|said:<range>) ,? last:<range>`, (match) => {
    const { first, last } = match.one("range", "last");
    const [said] = match.all("range", "said");
    const [from, to] = said ? [said.first, said.last] : match.all("date").map(({ day }) => day);
    return !!from?.weekday && !from.day && !!to?.weekday && range({ ...from, ...first }, { ...to, ...last });
  }),
  rule("<date> ,? <range>", (match) => {
    const [{ day }, { first, last }] = [match.one("date"), match.one("range")];
    return !!day.weekday && !day.day && range({ ...day, ...first }, last);
  }),
];

export function partOfDay(word: string): Day["part"] {
  return (["morning", "afternoon", "evening", "night"] as const).find((part) => word.includes(part));
}

function weekday(match: Match): Meaning {
  return date({ weekday: weekdayNumber(match.words().split(" ").at(-1) ?? "") });
}

function inNamedWeek(match: Match, { today }: Reading): Meaning {
  // On a Sunday, "this week" is the one that is about to begin.
  const monday = addDays(
    today,
    1 - (match.words("which") === "this" ? dayOfWeek(today) % 7 : dayOfWeek(today) - 7),
  );
  return fixed(addDays(monday, (weekdayNumber(match.words("day")) ?? 1) - 1));
}

function withPart(match: Match): Meaning {
  return date({ ...match.one("date").day, part: partOfDay(match.words("part")) });
}

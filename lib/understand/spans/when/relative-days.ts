import { addDays } from "@/lib/trip/basics/time";
import { dayOfWeek, partsOf } from "../../calendar";
import type { Match } from "../../grammar/match";
import type { Meaning } from "../../grammar/meaning";
import { anyOf } from "../../grammar/pattern";
import { rule } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { weekdayNumber } from "../../words/calendar-words";
import {
  ANY_WEEKDAY,
  calendarDate,
  COUNTED,
  date,
  fixed,
  NOT_A_DAY,
  PART,
  partOfDay,
  UNTIL,
  WEEKDAY,
} from "./date-words";

/** In "Lau Pa Sat", on a trip with no Saturday, the last word is no day. */
function endsAName(match: Match, { tokens, trip, capitalsMatter }: Reading): boolean {
  const before = tokens[match.span[0] - 1];
  const day = weekdayNumber(match.words());
  return (
    capitalsMatter &&
    !!before &&
    !before.meaning &&
    /^\p{Lu}\p{Ll}/u.test(before.text) &&
    /^\p{Lu}/u.test(tokens[match.span[0] - 2]?.text ?? "") &&
    trip?.days?.some(({ date }) => dayOfWeek(date) === day) === false
  );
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

/** Days that are counted from today or within the trip: "next Tuesday", "the 14th", "day 2". */
export const relativeDayRules = [
  rule("the? day after tomorrow", (_, { today }) => fixed(addDays(today, 2))),
  rule("tomorrow", (_, { today }) => fixed(addDays(today, 1))),
  rule("yesterday", (_, { today }) => fixed(addDays(today, -1))),
  rule("later? today", (_, { today }) => fixed(today)),
  rule("tonight|this part:(morning|afternoon|evening)", (match, { today }) =>
    date({ ...partsOf(today), part: partOfDay(match.words("part") || "night") }),
  ),
  rule("(the|our|my)? 1th (full|whole) day", () => date({ ofTrip: 2 })),
  rule("day n:# not-before(-)|(the|our|my)? n:#th full? day", (match) => date({ ofTrip: match.number() })),
  rule("(the|our|my)? (last|final|departure) full? day", () => date({ ofTrip: -1 })),
  rule("(the|our|my)? arrival day|the day (we|i) (arrive|land)", () => date({ ofTrip: 1 })),
  rule(`(the|our|my) which:(#th|last|final) part:${PART} not-before(flight|train)`, (match) =>
    date({ ofTrip: match.number("which") ?? -1, part: partOfDay(match.words("part")) }),
  ),
  rule(`(the? day:${ANY_WEEKDAY} (of|,)? which:(this|next) week)`, inNamedWeek),
  rule(`which:(this|next) week ,? on? day:${ANY_WEEKDAY}`, inNamedWeek),
  rule(
    `not-after(for) (a|1) week (on|from) next? day:${WEEKDAY}|the? other:${WEEKDAY} (after next|week not-before(of|#|#th))`,
    (match, { today }) =>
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
    `day:${ANY_WEEKDAY} ,? the? n:#th ${NOT_A_DAY}|(other:${ANY_WEEKDAY} m:# before(${UNTIL}|$|and ${ANY_WEEKDAY}))`,
    (match, reading) => {
      const [first = 0, next] = [match.number(), reading.symbolAt(match.span[1] + 1)];
      // "Thursday 9-5" gives hours.
      const areHours = match.has("other") && first <= 12 && (next === "<clock>" || Number(next) < first);
      return (
        !areHours &&
        date({ weekday: weekdayNumber(match.words("day") || match.words("other")), day: match.number() })
      );
    },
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
  rule(`after(<date> (and|,)) day:#th ${NOT_A_DAY}`, calendarDate),
  rule(`day:#th before(${UNTIL} <date>|(out|back) $)`, calendarDate),
  rule(
    `after((departure|return|date|leaving) (is|be|,) now?) day:#th ${NOT_A_DAY}`,
    (match) => /\d/.test(match.text()) && calendarDate(match),
  ),
  rule(`after((on|until|back|return*|leave*|depart*) the) day:# not-before(${COUNTED})`, calendarDate),
  rule(`day:${ANY_WEEKDAY} part:${PART}? ,? <date>`, (match) => {
    const { day } = match.one("date");
    return (
      day.day !== undefined &&
      date({ ...day, weekday: weekdayNumber(match.words("day")), part: partOfDay(match.words("part")) })
    );
  }),
  rule(`<date> , day:${WEEKDAY} ,`, (match) => {
    const { day } = match.one("date");
    return (
      match.text().endsWith(")") &&
      !day.weekday &&
      date({ ...day, weekday: day.day && weekdayNumber(match.words("day")) })
    );
  }),
  rule(`(the following|the|that)? day:${WEEKDAY}`, weekday),
  rule(
    anyOf(
      `after(on|back|home|return*|leave*|depart*|until|<date> (${UNTIL}|and|/)) day:(sat|sun)`,
      `other:(sat|sun) before(${PART}|<clock>|${UNTIL} (<date>|sun)|(and|/) sun)`,
      "not-after(i|we|he|she|they|have|just) last:sat",
    ),
    (match, reading) => !endsAName(match, reading) && weekday(match),
  ),
  rule(`after(<date> (${UNTIL}|and|/)) day:sun`, weekday),
  rule(`(in|on)? the? (early|late)? part:${PART} (of|on) <date>`, withPart),
  rule("<date> (late:eve|am $)", (match) =>
    date({ ...match.one("date").day, part: match.has("late") ? "evening" : "morning" }),
  ),
  rule(`<date> ,? (in the|at)? (early|late)? part:${PART} not-before(flight* (home|back))`, withPart),
];

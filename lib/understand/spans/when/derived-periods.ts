import { addDays, addMonths, daysBetween } from "@/lib/trip/basics/time";
import { partsOf, weekdayFrom } from "../../calendar";
import { countIn } from "../../grammar/match";
import { meaningOf, type Period } from "../../grammar/meaning";
import { rule } from "../../grammar/rule";
import { fixed, range } from "./date-words";
import { period, weekend } from "./period-words";

const THIRDS: [RegExp, number, number][] = [
  [/1th half/, 1, 15],
  [/half/, 16, 31],
  [/early|start|beginning/, 1, 10],
  [/mid/, 11, 20],
  [/./, 21, 31],
];

/** Times that are given by another: "mid-April", "the week before Easter". */
export const derivedPeriodRules = [
  rule("after(for|spend*|stay*) (the (whole|entire) of?|all of) <period>", (match) => {
    const { from, to } = match.one("period").period;
    return range(partsOf(from), partsOf(to));
  }),
  rule("the? end:(first|last) n:(2|3) weeks (of|in) <period>", (match) => {
    const { from, to } = match.one("period").period;
    const nights = countIn(match) * 7;
    const start = match.words("end") === "last" ? addDays(to, -nights) : from;
    return range(partsOf(start), partsOf(addDays(start, nights)));
  }),
  rule(
    "the? part:(early|mid|middle|late|end|start|beginning|(first|second|last|latter) half) (of|in)? <period>|<period> part:end not-before(in|of|on|at|with|up)",
    (match) => {
      const { period: whole, month, inTheSouth } = match.one("period");
      const [, first = 1, last = 31] = THIRDS.find(([words]) => words.test(match.words("part"))) ?? [];
      const partOf = ({ from, to }: Period) => {
        const day = (nth: number) =>
          addDays(from, month ? nth - 1 : Math.round(((nth - 1) * daysBetween(from, to)) / 30));
        return { from: day(first), to: last === 31 ? to : day(last) };
      };
      return { kind: "period", period: partOf(whole), inTheSouth: inTheSouth && partOf(inTheSouth) };
    },
  ),
  rule("between? first:<period> (either:(or|/)|to|-|and|until|through) last:<period>", (match) => {
    const [first, last] = [match.one("period", "first").period, match.one("period", "last").period];
    // "May or June" is one stretch of time, and "May or September" a choice.
    if (match.has("either") && Math.abs(daysBetween(first.to, last.from)) > 7) return false;
    return period(first.from, last.to < first.from ? addMonths(last.to, 12) : last.to);
  }),
  rule(
    "(the|a|n:#) unit:(day|days|night|week|weekend) side:(before|after) (<date>|<period>)",
    (match, reading) => {
      const [date] = match.all("date");
      const anchor = date ? reading.dateOf(date.day) : match.one("period").feast?.date;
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
      return fixed(addDays(anchor, steps));
    },
  ),
  rule(
    "not-after(back|return*|home) (the (day|night)|after((arrive*|come|fly*|get|go) _{0,4}) (a|n:#) (day|days)) side:(before|after) not-before(the|we|i|my|our|next|<place>)",
    (match, reading) => {
      const earlier = reading.tokens.slice(Math.max(0, match.span[0] - 25), match.span[0]);
      const day = earlier.flatMap((token) => meaningOf(token, "date")?.day ?? []).at(-1);
      const anchor = day && reading.dateOf(day);
      return (
        !!anchor &&
        fixed(
          addDays(
            anchor,
            Math.min(Math.round(countIn(match)), 30) * (match.words("side") === "before" ? -1 : 1),
          ),
        )
      );
    },
  ),
  rule("<date> side:(before|after) <period>", (match) => {
    const [{ day }, { feast }] = [match.one("date"), match.one("period")];
    if (!feast || !day.weekday || day.day) return false;
    return fixed(weekdayFrom(addDays(feast.date, match.words("side") === "before" ? -7 : 1), day.weekday));
  }),
  rule("not-after(day|days|night|week|weekend) side:(before|after) <period>", (match, { today }) => {
    const {
      period: { from, to },
      feast,
    } = match.one("period");
    if (match.words("side") === "after") return period(addDays(to, 1), addDays(to, 31));
    const last = addDays(feast?.date ?? from, -1);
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

import { addDays } from "@/lib/trip/basics/time";
import type { PartOfDay } from "@/lib/trip/basics/values";
import { meaningOf } from "../../grammar/meaning";
import { cue } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { resolveDay } from "../../spans/when/resolve-day";
import { isNegated } from "../../words/negation";
import { setAside } from "./tokens";
import type { Hours } from "./work-hours";

type TimeOff = { date: string; part?: PartOfDay };

const MIDDAY = { end: "12:30", start: "13:30" };
const isSaidFree = cue(
  "<date> (and <date>)? (is|are)? (all|both|completely|totally)? (free|off|mine|clear) not-before(after|from|to|<clock>|on? <date>)|after((free|off) on? (<date> and)?) <date> not-before(after|from)",
);

/** The days within a work trip's dates that are said to be free. They are neither work nor the days of its journeys. */
export function takeTimeOff(reading: Reading, { from, to }: Pick<Hours, "from" | "to"> = {}): TimeOff[] {
  if (!from || !to) return [];
  const found = reading.tokens.flatMap((token, index) => {
    const day = meaningOf(token, "date")?.day;
    if (!day || !isSaidFree(reading, index) || isNegated(reading, index)) return [];
    const date = resolveDay(day, { today: reading.today, from, to });
    return date && from <= date && date <= to ? { token, date, part: day.part } : [];
  });
  const sayingSo = reading.tokens.filter(
    ({ symbol, sentence }) =>
      /^(free|mine)$/.test(symbol) && found.some(({ token }) => token.sentence === sentence),
  );
  setAside(reading, [...found.map(({ token }) => token), ...sayingSo]);
  return found;
}

function without(hours: Hours, { date, part }: TimeOff): Hours[] {
  const { from, to = from } = hours;
  if (!from || !to || date < from || date > to || part === "evening" || part === "night") return [hours];
  if (part)
    return [
      hours,
      part === "morning" ? { from: date, start: MIDDAY.start } : { from: date, end: MIDDAY.end },
    ];
  return [
    ...(from < date ? [{ ...hours, to: addDays(date, -1) }] : []),
    ...(date < to ? [{ ...hours, from: addDays(date, 1) }] : []),
  ];
}

export const withoutTimeOff = (work: Hours[], timeOff: TimeOff[]) =>
  timeOff.reduce((left, off) => left.flatMap((hours) => without(hours, off)), work);

import { addMonths } from "@/lib/trip/basics/time";
import { partsOf } from "../../calendar";
import type { SaidDay, Meaning } from "../../grammar/meaning";
import { rule } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { COUNTED } from "./date-words";

function inYear(meaning: Meaning, year: number): Meaning {
  const given = (day: SaidDay) => (day.month && !day.year ? { ...day, year } : day);
  if (meaning.kind === "date") return { ...meaning, day: given(meaning.day) };
  if (meaning.kind === "range")
    return meaning.first.month
      ? { ...meaning, first: given(meaning.first) }
      : { ...meaning, last: given(meaning.last) };
  if (meaning.kind !== "period" || meaning.feast || meaning.weekend) return meaning;
  const months = 12 * (year - partsOf(meaning.period.from).year);
  return {
    ...meaning,
    period: { from: addMonths(meaning.period.from, months), to: addMonths(meaning.period.to, months) },
  };
}

/** The first time from a token on, in one direction, with nothing but small words on the way. */
function timeBeside(reading: Reading, index: number, step: number): number | undefined {
  let at = index;
  while (Math.abs(at - index) < 3 && /^(,|in|on|of|from|around|for|but)$/.test(reading.symbolAt(at)))
    at += step;
  return /^<(date|range|period)>$/.test(reading.symbolAt(at)) ? at : undefined;
}

/** A year that stands apart from its day or month: "next year in March", "5 March next year", "in 2028, 5-9 March". */
export const strayYearRule = rule(
  `next year|not-after(budget|under|about|of|max|is|around) year:#year not-before(${COUNTED})`,
  (match, reading) => {
    const now = partsOf(reading.today).year;
    const year = match.number("year") ?? now + 1;
    if (year < now || year > now + 3) return false;
    const at = timeBeside(reading, match.span[0] - 1, -1) ?? timeBeside(reading, match.span[1], 1);
    const token = reading.tokens[at ?? -1];
    if (!token?.meaning) return false;
    token.meaning = inYear(token.meaning, year);
  },
);

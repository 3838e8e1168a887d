import { meaningOf } from "../../grammar/meaning";
import { applyRules, rule } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { date, PART, partOfDay } from "../../spans/when/date-words";

/**
 * In "Wednesday's meeting ends at 1. Add the zoo that afternoon", gives "that afternoon" its date before another step
 * claims "Wednesday".
 */
export function readThatDay(reading: Reading): void {
  if (!reading.trip) return;
  const starts: number[] = [];
  const thatDay = rule(`that (day|${PART})`, (match) => {
    const [first] = match.tokens();
    const { tokens } = reading.wordsOf(first?.sentence);
    const earlier = reading.tokens.slice(0, match.span[0]).findLast(({ symbol }) => symbol === "<date>");
    const day = meaningOf(earlier, "date")?.day;
    const placesASight = tokens.some(({ role }) => role === "see" || role === "move");
    if (!first || !day || !placesASight || tokens.some(({ symbol }) => symbol === "<date>")) return false;
    starts.push(first.start);
    return date({ ...day, part: partOfDay(match.words()) });
  });
  applyRules(reading, [thatDay]);
  for (const token of reading.tokens) if (starts.includes(token.start)) token.role = "on";
}

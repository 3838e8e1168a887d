import type { DocumentLine } from "./lines";
import type { DateEvidence, DatedSpan } from "./settle-dates";

export const isSentence = (line?: DocumentLine) =>
  !!line &&
  (line.isProse ||
    (line.cells.length === 1 && /^\S+(?: \S+){3,}\.$/.test(line.text) && / \p{Ll}{3}/u.test(line.text)));

/**
 * The sentences that follow a booking's dates and give none of their own: advice, terms and opening hours. What they
 * say of buses, meals and times counts only where the booking itself is silent.
 */
export function remarksIn(
  lines: DocumentLine[],
  dates: DatedSpan[],
  { sent, today }: DateEvidence,
): Set<number> {
  const inTrip = dates.filter(({ isInTrip }) => isInTrip);
  const own = inTrip.length > 0 ? inTrip : dates.filter(({ date }) => date > (sent ?? today));
  const first = (own.find(({ line }) => line > 0) ?? own[0])?.line ?? Infinity;
  const dated = new Set(own.map(({ line }) => line));
  // If the first date is in prose, the next sentence is likely still about the booking, so remarks start after it.
  const from = first + (isSentence(lines[first]) ? 2 : 1);
  return new Set(
    lines.flatMap((line, index) => (index >= from && !dated.has(index) && isSentence(line) ? index : [])),
  );
}

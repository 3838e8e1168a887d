import { type Claim, cue } from "../grammar/rule";
import { hasUnreadWords } from "../ignored-words";
import type { Reading } from "../reading";

const WHEN = "(<date>|<range>|<period>|<length>)";
const WORDS = "(_|#|<used>|<place>|<area>)";
const TRAVELS =
  "(leave*|depart*|return*|back|home|fly*|flight*|go|going|arrive*|land*|travel*|stay*|trip|start*|until|<place>|<area>)";

const isPast = cue(
  `after(last|ago for) ${WHEN}|${WHEN} ago|after((went|were there|was there|visited|spent) ${WORDS}{0,4}) ${WHEN}`,
);
const isTimeOfWriting = cue(
  "^ <date> ,? (i|we) (want|need|would|am looking|decided)|after(today is|booking|book it|decide by)",
);
const isAboutTravel = cue(`after(${TRAVELS} ${WORDS}{0,5})|${WHEN} ${WORDS}{0,4} ${TRAVELS}`);
const isAboutWork = cue(
  `after(work|school|exams|lease|passport _?|shift) ${WHEN}|after((work|school|exams) (on|until|ends|starts)) ${WHEN}`,
);

/**
 * Not every date is the trip's: "my passport expires 12 June", "last summer we did Spain". One that nothing
 * ties to travelling is set aside, as long as the message has another.
 */
export function setAsideRemarks(reading: Reading): void {
  const times = [...reading.tokens.entries()].filter(([, { symbol }]) =>
    /^<(date|range|period|length)>$/.test(symbol),
  );
  const isLoose = (index: number) =>
    isTimeOfWriting(reading, index) ||
    isAboutWork(reading, index) ||
    (hasUnreadWords(reading, index) && !isAboutTravel(reading, index));
  const firm = times.filter(([index]) => !isPast(reading, index) && !isLoose(index));
  const hasFirm = (length: boolean) => firm.some(([, { symbol }]) => (symbol === "<length>") === length);
  const [hasLength, hasDate] = [hasFirm(true), hasFirm(false)];
  const hasRange = firm.some(([, { symbol }]) => symbol === "<range>");

  const claims: Claim[] = [];
  for (const [index, { symbol, text }] of times) {
    const hasBetter =
      symbol === "<length>"
        ? hasLength
        : symbol === "<period>"
          ? hasDate
          : hasRange || (hasDate && (isTimeOfWriting(reading, index) || isAboutWork(reading, index)));
    if (!isPast(reading, index) && !(hasBetter && isLoose(index))) continue;
    reading.unused.push(text);
    claims.push({ span: [index, index + 1], meaning: { kind: "used" } });
  }
  reading.claim(claims);
}

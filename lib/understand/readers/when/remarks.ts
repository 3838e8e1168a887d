import { addDays } from "@/lib/trip/time";
import { meaningOf } from "../../grammar/meaning";
import { anyOf } from "../../grammar/pattern";
import { type Claim, cue, phrase, rule } from "../../grammar/rule";
import { hasUnreadWords } from "../../ignored-words";
import type { Reading } from "../../reading";

const WHEN = "(<date>|<range>|<period>|<length>)";
const WORDS = "(_|#|<used>|<place>|<area>)";
const TRAVELS =
  "(leave*|depart*|return*|back|home|fly*|flight*|go|going|arrive*|land*|travel*|stay*|trip|start*|until|<place>|<area>)";

const isPast = cue(
  anyOf(
    `after(last) (<period>|<date>)|after(ago for) ${WHEN}`,
    `${WHEN} ago`,
    `after((went|were there|was there|visited|spent) ${WORDS}{0,4}) ${WHEN}`,
  ),
);
const isTimeOfWriting = cue(
  "^ <date> ,? (i|we) (want|need|would|am looking|decided)|after(today is|booking|book it|decide by)",
);
const isAboutTravel = cue(`after(${TRAVELS} ${WORDS}{0,5})|${WHEN} ${WORDS}{0,4} ${TRAVELS}`);
const isAnEvent = cue(
  `after((conference|festival|wedding|course|event|meeting*|tournament) ${WORDS}{0,4}) <range> (${WORDS}|,|.){0,8} (fly*|arrive*|leave*|go|get) _{0,3} <date>`,
);
const setsOff = cue("after((fly|flying|depart*|go|set off) (out|on){0,2}) <date>");
const isAboutWork = cue(
  `after((finish*|start*|back (at|to)) (work|school) on?|(work|school|exams|lease|passport) (ends|starts|expires|finishes) on?) ${WHEN}`,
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
    isAnEvent(reading, index) ||
    (hasUnreadWords(reading, index) && !isAboutTravel(reading, index));
  const firm = times.filter(([index]) => !isPast(reading, index) && !isLoose(index));
  const hasFirm = (length: boolean) => firm.some(([, { symbol }]) => (symbol === "<length>") === length);
  const [hasLength, hasDate] = [hasFirm(true), hasFirm(false)];
  const hasFirmRange = firm.some(([, { symbol }]) => symbol === "<range>");

  const hasDeparture = firm.some(([index]) => setsOff(reading, index));

  const claims: Claim[] = [];
  for (const [index, { symbol, text }] of times) {
    const hasBetter =
      symbol === "<length>"
        ? hasLength
        : symbol === "<period>"
          ? hasDate
          : hasFirmRange ||
            (hasDeparture && index < (firm[0]?.[0] ?? 0)) ||
            (hasDate &&
              (isTimeOfWriting(reading, index) || isAboutWork(reading, index) || isAnEvent(reading, index)));
    if (!isPast(reading, index) && !(hasBetter && isLoose(index))) continue;
    // "The conference runs 8-10 June, so I fly in on the 7th" takes its month from the conference.
    const range = meaningOf(reading.tokens[index], "range");
    const start = range && reading.dateOf({ ...range.first, month: range.first.month ?? range.last.month });
    if (start && isAnEvent(reading, index))
      reading.period = { from: addDays(start, -7), to: addDays(start, 21) };
    reading.unused.push(text);
    claims.push({ span: [index, index + 1], meaning: { kind: "used" } });
  }
  reading.claim(claims);
}

const hasRange = phrase("<range>");

/** "Two days for Disneyland" is a part of a trip that has its dates, and not a new length for it. */
export const partOfTripRule = rule(
  anyOf(
    "after(including) <length>",
    "<length> before(is? (for|of|with|at) the? not-before(us|me|my|our|a|an|holiday|vacation|trip|travel|same|least|most) (_|<sight>))",
  ),
  (match, reading) => {
    const isDated = !!reading.trip || hasRange(reading);
    return isDated && match.one("length").unit === "day" && void reading.unused.push(match.text());
  },
);

import { type SaidDay, meaningOf, type Token } from "../grammar/meaning";
import { anyOf } from "../grammar/pattern";
import { cue } from "../grammar/rule";
import type { Reading } from "../reading";
import { isNegated } from "../words/negation";

const PAUSE = "(,|.|-|um|uh|er|erm|oh|hmm|no|or)";
const RETRACTS = anyOf(
  "no ,? wait|wait ,? no|sorry|oops|i mean|i meant|or rather|correction|^ edit|on second thought*|well actually",
  "(scratch|scrap|strike) that",
  "not-after(and|then|to|can|cant) make (that|it)",
  "(,|.) no (,|.)|, well ,",
  "after(<date>|#) no before(<date>|#)|actually ,? no",
);
const LEAD_IN = "(not <place>|actually|i mean|i meant|make (that|it)|lets (say|do)|its|it should be|,)";
const PREPOSITION = "(to|from|on|in|for)";

/** "Actually" and "wait" take back only the words right before them. */
const isCorrection = cue(`after(${RETRACTS} ${PAUSE}{0,3} ${LEAD_IN}{0,3} ${PREPOSITION}?)`);
const isSecondThought = cue(`after((actually|wait) ${PAUSE}{0,3} ${PREPOSITION}?)`);
const isOrigin = cue("after(from|leaving|departing|out of|live in)|not-after(to) <place> (to|-) <place>");
const endsThere = cue("# ($|of us|from|to|in|on|<date>|<range>|<place>)");

const GLUE =
  /^([,.-]|um|uh|erm?|oh|hmm|no|or|well|not|wait|sorry|oops|i|meant?|rather|correction|edit|2th|thoughts?|scratch|scrap|strike|that|make|it|actually|lets|say|do|its|should|be|to|from|on|in|for)$/;
const COUNTS_PEOPLE = /^(adults?|people|kids?|passengers?|travellers?|tickets?|seats?|of)$/;
const FARTHEST_BACK = 30;

/** What may stand in for what: a month for a date, but never a place. */
function familyOf({ symbol }: Token): string | undefined {
  if (/^<(date|range|period)>$/.test(symbol)) return "time";
  if (/^<(place|area)>$/.test(symbol)) return "place";
  if (/^<(length|clock|cabin|money)>$/.test(symbol)) return symbol;
  return /^\d+$/.test(symbol) ? "count" : undefined;
}

/** The earlier token that this one takes back, and where the words that say so begin. */
function retractedBy(reading: Reading, index: number, token: Token) {
  const family = familyOf(token);
  const isPlain = !!family && isCorrection(reading, index);
  if (!family || !(isPlain || isSecondThought(reading, index))) return undefined;
  let start = index;
  const isGlue = (at: number) => GLUE.test(reading.symbolAt(at)) || reading.symbolAt(at - 1) === "not";
  while (start > Math.max(0, index - 12) && isGlue(start - 1)) start--;
  const earliest = isPlain ? index - FARTHEST_BACK : start - (family === "count" ? 3 : 1);
  const counted = reading.symbolAt(index + 1);
  for (let at = start - 1; at >= Math.max(0, earliest); at--) {
    const earlier = reading.tokens[at];
    if (!earlier || familyOf(earlier) !== family) continue;
    const noun = reading.symbolAt(at + 1);
    // "The 5th doesn't work" is about the 5th, whatever follows.
    if (/^(is|isnt|was|does|doesnt|wont|seems|looks)$/.test(noun) || isNegated(reading, at)) return undefined;
    const isBare = endsThere(reading, index);
    if (family === "count" && noun === "no") return { at, earlier, start, end: index + 1 };
    if (family === "count" && !(COUNTS_PEOPLE.test(noun) && (isBare || noun[0] === counted[0]))) continue;
    const beside = at === start - 1 && !/^(to|from)$/.test(reading.symbolAt(index - 1));
    if (family === "place" && !beside && isOrigin(reading, at) !== isOrigin(reading, index)) continue;
    if (
      family === "place" &&
      beside &&
      reading.symbolAt(index + 1) === "to" &&
      !isOrigin(reading, at) &&
      reading.symbolAt(at - 1) === "to"
    )
      return undefined;
    return { at, earlier, start, end: index + (family === "count" && !isBare ? 2 : 1) };
  }
  return undefined;
}

/** In "March 5th, sorry, the 6th" the month still stands. */
function inPlaceOf(earlier: Token, later: Token): Token {
  const [old, fresh] = [meaningOf(earlier, "date")?.day, meaningOf(later, "date")?.day];
  const range = meaningOf(earlier, "range");
  const month = old?.month ?? range?.last.month ?? range?.first.month ?? meaningOf(earlier, "period")?.month;
  const newMonth = meaningOf(later, "period")?.month;
  const inMonth = (day: SaidDay): SaidDay => ({ ...day, weekday: undefined, month: day.month && newMonth });
  if (newMonth && old?.month) return { ...earlier, meaning: { kind: "date", day: inMonth(old) } };
  if (newMonth && range && !(range.first.month && range.last.month))
    return { ...earlier, meaning: { kind: "range", first: inMonth(range.first), last: inMonth(range.last) } };
  const days = meaningOf(later, "range");
  if (days && month && !days.first.month && !days.last.month)
    return { ...later, meaning: { ...days, first: { ...days.first, month } } };
  if (!fresh?.day || fresh.month) return { ...later, hyphenated: earlier.hyphenated };
  return { ...later, meaning: { kind: "date", day: { ...fresh, month, year: old?.year } } };
}

/** "To Rome, no wait, Milan": the second thought takes the place of the first, and so its role. */
export function applyCorrections(reading: Reading): void {
  const tokens: (Token | undefined)[] = [...reading.tokens];
  const movedTo = new Map<number, number>();
  for (const [index, token] of reading.tokens.entries()) {
    const found = retractedBy(reading, index, token);
    if (!found) continue;
    const at = movedTo.get(found.at) ?? found.at;
    tokens.fill(undefined, found.start, found.end);
    tokens[at] = inPlaceOf(tokens[at] ?? found.earlier, token);
    movedTo.set(index, at);
  }
  if (movedTo.size > 0) reading.rewrite(tokens.filter((token) => token !== undefined));
}

import { once } from "@/lib/trip/basics/once";
import type { DocumentLine } from "./lines";
import { phraseFinder } from "./phrases";
import { CLUTTER_WORDS } from "./vocabulary/signs";

const MOST_SUGGESTED_LINES = 5;
const PRICE_FROM =
  /\b(?:from|ab|des|desde|da|vanaf|a partir de) (?:just |only |nur )?(?:(?:[a-z]{0,2}[$€£]|(?:eur|usd|gbp|chf) )\d|\d[\d.,]{0,7} ?(?:€|eur\b))|\d ?% (?:off|rabatt|de desc|di sconto)/;

const MENU = /\b(?:home|help|blog|account|offers|deals|hilfe|aide|ayuda)\b/;

/** A question with no figures, other than a heading such as "When is it?". */
const PROMPT = /^(?!wh|wann|wo\b|quand|cuando|donde)[^\d?\t]{8,80}\?/;

const IMPRINT = /©|\b(?:ltd|gmbh|llc|plc|inc|b\.?v|registered (?:in|office)|company n[ou]\w*)\b/;

const findClutter = once(() => phraseFinder(CLUTTER_WORDS));

/** The lines of advertising, menus and legal footers, whose dates, names and keywords are not the booking's. */
export function clutterIn(lines: DocumentLine[]): Set<number> {
  const clutter = new Set<number>();
  for (const [index, { plain, block }] of lines.entries()) {
    const phrases = findClutter()(plain);
    const hasClock = /\d:\d\d/.test(plain);
    const sells = phrases.some(
      ({ meaning, from }) =>
        meaning === "menu" || meaning === "promotion" || (meaning === "offer" && from === 0),
    );
    const isMenu =
      index < 5 && MENU.test(plain) && plain.split(/ {2,}|\t| [·|] /).length >= 3 && !/\d/.test(plain);
    if (index > 0 && !hasClock && (sells || isMenu || PRICE_FROM.test(plain))) clutter.add(index);
    if (index > 2 && index >= lines.length - 4 && IMPRINT.test(plain) && !hasClock) clutter.add(index);
    // A sales question and its answer, as in "Need a lift? Buses leave at 09:00."
    if (index > 2 && PROMPT.test(plain)) {
      clutter.add(index);
      if (plain.endsWith("?") && lines[index + 1]?.block === block && lines[index + 1]?.plain.endsWith("."))
        clutter.add(index + 1);
    }
    // A heading such as "You may also like" is ignored in the first lines, where it would hide the booking itself.
    if (index < 4 || !phrases.some(({ meaning }) => meaning === "suggestion")) continue;
    clutter.add(index);
    const isHeading = plain.length < 50 && !/: \S|\d/.test(plain);
    const listed = isHeading ? (lines[index + 1]?.block ?? block) : undefined;
    for (let next = index + 1; next <= index + MOST_SUGGESTED_LINES; next++)
      if (lines[next] && lines[next]?.block === listed) clutter.add(next);
  }
  return clutter;
}

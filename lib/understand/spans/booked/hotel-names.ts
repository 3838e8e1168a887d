import type { Match } from "../../grammar/match";
import type { Meaning, Token } from "../../grammar/meaning";
import { anyOf } from "../../grammar/pattern";
import { cue, rule } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { isFiller } from "../../words/filler";

export const LODGING = "(hotel|hostel|airbnb|apartment|room|accommodation|guesthouse|villa|flat)";
const CHAIN = anyOf(
  "hilton|marriott|hyatt|sheraton|ibis|novotel|radisson|westin|ritz|mercure|sofitel",
  "holiday inn|premier inn|travelodge|best western",
);
export const BOOKED =
  "(not-after(not|nearly|almost|havent|nothing|yet|get|be) (booked|reserved)|(have|got) a (booking|reservation|room))";
const STAYS = `(stay*|${BOOKED} (a room|<length>)?|(booking|reservation)|${LODGING} (is|,) (its|called)?)`;
const ENDS_A_NAME =
  /^(in|on|from|for|and|near|with|until|which|so|but|to|at|is|as|already|please|check|checking|we|i)$/;

const staysAtThe = cue("after(stay* at the)");

function hotelName(match: Match, reading: Reading): Meaning | false {
  const all = match.tokens();
  const end = all.findIndex(({ symbol, text }) => ENDS_A_NAME.test(symbol) || /^\d/.test(text));
  const words = end < 0 ? all : all.slice(0, end);
  const isProper = ({ symbol, text }: Token) =>
    /^\p{Lu}/u.test(text) && symbol !== "hotel" && symbol !== "airbnb";
  const says = (kind: RegExp) => words.some(({ symbol }) => kind.test(symbol));
  const isNamed =
    says(new RegExp(`^${CHAIN}$`)) ||
    (reading.capitalsMatter &&
      words.some(isProper) &&
      (says(/^(hotel|inn|resort|hostel|lodge)$/) || staysAtThe(reading, match.span[0]))) ||
    (words[0]?.symbol === "hotel" &&
      words.length > 1 &&
      !words.slice(1).some(({ symbol }) => isFiller(symbol)));
  if (!isNamed) return false;
  match.span[1] = match.span[0] + words.length;
  return { kind: "hotel", name: reading.textOf(words) };
}

/** This goes before the places, because hotels are named after them. */
export const hotelNameRule = rule(
  `after(${STAYS} (at|in|into)? the?) not-before(at|in|into|the|a|an|my|our|its|called) _ (_|#|<sight>){0,3}`,
  hotelName,
);

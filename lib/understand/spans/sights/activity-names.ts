import { capitalise } from "@/lib/trip/wording/words";
import type { Match } from "../../grammar/match";
import type { Meaning, Token } from "../../grammar/meaning";
import { anyOf } from "../../grammar/pattern";
import { cue, rule } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { isFiller } from "../../words/filler";
import { isOrdinaryWord } from "../../words/ordinary-words";
import { placesCalled } from "../places/look-up";
import { outingsOf } from "./guide-sights";

/** These name something to do by themselves. */
const EVENT =
  "(lesson*|ceremony|matinee|musical|concert|gig|match|marathon|tasting|massage|hammam|wedding|graduation|church|appointment|interview|picnic|brunch)";
/** These take a word before them to say which: a "class" may be a cabin, and a "tour" the whole trip. */
const OUTING =
  "(class|classes|school|course|workshop|show|game|race*|tour|trip|ride|cruise|excursion|dive|crawl|bike|party|reception|call|dinner|lunch|drinks|bar|boat|stop)";
const NO_MODIFIER =
  /^(road|coach|economy|premium|1th|\d+th|beach|city|self|driving|long|whole|cancel|ditch|scrap|attend\w*|watch|catch|hear|grab|eat\w*|meet\w*|before|cheap\w*|proper|free|separate|solo|rest|s|night|overnight|additional|final|brief|bus)$/;
const IS_OF_A_PURPOSE =
  /^(ski\w*|snowboard\w*|hiking|walking|surf\w*|safari|golf|girls|lads|boys|school|camping|work|family) trip$|^trade show$|^\w+ stop$(?<!(coffee|cream|gelato|churros|cake|snack|lunch|photo) stop)/;

const WHEN = "(<date>|<range>|<clock>|at #|(each|every) (day|morning|afternoon|evening))";
const isTimed = cue(
  anyOf(
    `(_|<sight>|<people>|, which){0,7} ${WHEN}`,
    "after((<date>|<range>) (_|<clock>|<people>|<sight>|#|,){0,14})",
  ),
);
const isAskedFor = cue(
  "after((want*|like|love|fancy|hoping|maybe|add|book|fit in|squeeze in|and|plus|,) (to? (do|have|take|try|get|see|go (on|for|to)))? (a|an|1))",
);

const isProper = ({ text }: Token) => /^\p{Lu}(?!\p{Lu}{2})/u.test(text);

function named(reading: Reading, tokens: Token[], where: Token[] = []): Meaning {
  const name = capitalise([reading.textOf(tokens), reading.textOf(where)].join(" ").trim());
  const item = outingsOf(reading).find(({ title }) => title.toLowerCase().endsWith(name.toLowerCase()));
  return {
    kind: "sight",
    name: item?.title ?? name,
    item,
    isOwn: true,
    meal: /^(dinner|lunch|table)\b/i.test(name),
  };
}

/** The words that lead up to the kind of thing, and the name of where it is: "jazz brunch", "match at Camp Nou". */
function activity(match: Match, reading: Reading): Meaning | false {
  const lead = match.tokens("lead");
  const isBreak = ({ symbol }: Token) =>
    (isFiller(symbol) && !/^(work|making|family|local)$/.test(symbol)) || NO_MODIFIER.test(symbol);
  const skipped = lead.findLastIndex(isBreak) + 1;
  const tokens = [...lead.slice(skipped), ...match.tokens("what")];
  const index = match.span[0] + skipped;
  const after = match.tokens("where");
  const end = after.findIndex(
    (token, at) => at > 0 && !isProper(token) && !(at === 1 && token.symbol === "the"),
  );
  const venue = after.slice(0, end < 0 ? undefined : end);
  const isMeal = /^(dinner|lunch|drinks)$/.test(match.words("what"));
  // "Dinner in Rome" is about the stop, unless it has an hour of its own.
  const isAtATime = /^(at|<clock>)$/.test(reading.symbolAt(match.span[1] - after.length + venue.length));
  const where = venue.some(isProper) && (venue[0]?.symbol === "at" || (isMeal && isAtATime)) ? venue : [];
  const isWhole =
    match.has("event") ||
    tokens.length > 1 ||
    where.length > 0 ||
    (/^(show|game|call)$/.test(match.words("what")) && /^(a|an)$/.test(reading.symbolAt(index - 1)));
  const isWanted = reading.trip
    ? isTimed(reading, index) || isAskedFor(reading, index)
    : (isAtATime &&
        (isMeal ? where.length > 0 : /^(tour|tasting|class|lesson|ride)$/.test(match.words("what")))) ||
      (/^(class|workshop|lesson|ceremony|show)$/.test(match.words("what")) &&
        /^an?$/.test(reading.symbolAt(index - 1))) ||
      (isAskedFor(reading, index) &&
        !/^(wedding|graduation|marathon|match|game|concert|gig|party|race|course|school|call|interview|appointment|bar|dinner|lunch)$/.test(
          match.words("what"),
        ));
  const isTheTrip =
    IS_OF_A_PURPOSE.test(tokens.map(({ symbol }) => symbol).join(" ")) ||
    (/^(trip|tour|cruise|excursion)$/.test(match.words("what")) &&
      !reading.trip &&
      (tokens.some(isProper) || /^(to|of|from|around)$/.test(reading.symbolAt(index + tokens.length))));
  if (!isWhole || !isWanted || isTheTrip) return false;
  match.span[0] = index;
  match.span[1] -= after.length - where.length;
  return named(reading, tokens, where);
}

/** Takes a name for a show or a sight by the words beside it: "Hamilton tickets", "The Lion King on Thursday at 2". */
function ticketed(match: Match, reading: Reading): Meaning | false {
  const words = match.tokens("name");
  const isName = (token: Token) =>
    !isFiller(token.symbol) &&
    (match.has("ticket") || isProper(token)) &&
    !/^(bought|match|bus|rail|ferry|train|lift|eurostar)$/.test(token.symbol);
  const tokens = match.has("leading")
    ? words.slice(
        0,
        [...words, undefined].findIndex((token) => !token || !isName(token)),
      )
    : words.slice(words.findLastIndex((token) => !isName(token)) + 1);
  const [first] = tokens;
  if (!reading.trip || !first || !isTimed(reading, reading.tokens.indexOf(first))) return false;
  const isSure =
    (match.has("ticket") && !match.words().startsWith("tickets to")) ||
    (match.has("timed") && reading.symbolAt(reading.tokens.indexOf(first) - 1) === "the");
  const isPlain = tokens.length === 1 && (isOrdinaryWord(first.symbol) || /['’]s$/.test(first.text));
  if (!isSure && (isPlain || !reading.capitalsMatter || placesCalled(reading.textOf(tokens)).length > 0))
    return false;
  match.span[0] = reading.tokens.indexOf(first);
  match.span[1] = match.span[0] + tokens.length;
  return named(reading, tokens);
}

/** Things to do that no guide lists. These go before the places and interests, which their names may hold. */
export const activityNameRules = [
  rule(
    `lead:(_{0,3}) what:(event:${EVENT}|${OUTING}) not-before(${EVENT}|${OUTING}|of|flight*|seat*|fare*) where:((at|in) the? (<sight>|_{1,3}))?`,
    activity,
  ),
  rule("name:(_{1,3}) ticket:(ticket*)|ticket:(ticket*) (for|to) see? the? leading:name:(_{1,4})", ticketed),
  rule(
    "name:((not-before(on|for|is|are|booked) _){1,4}) ((is|are)? booked)? (on|for)? <date> timed:(at? <clock>|at #)?",
    ticketed,
  ),
];

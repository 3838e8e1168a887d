import { addDays, localDate } from "@/lib/trip/basics/time";
import { isSameSpot } from "@/lib/trip/basics/geo";
import type { Stop } from "@/lib/trip/brief";
import type { Match } from "../grammar/match";
import { type Meaning, meaningOf, type Token } from "../grammar/meaning";
import { anyOf } from "../grammar/pattern";
import { applyRules, phrase, rule } from "../grammar/rule";
import type { Reading } from "../reading";
import { placesCalled, PROMINENCE, prominenceOf } from "./places/look-up";
import { isCommon } from "./places/surroundings";
import { outingNamed } from "./sights/guide-sights";
import { fixed, MONTH, PART, WEEKDAY } from "./when/date-words";

const IT = "(it|that one|this one|that)";
const A_TIME = `(to|on|for|at|until|in)? (the|my|our)? (<date>|${WEEKDAY}|day #|${PART}|(1th|last) (day|thing|${PART})|#th|${MONTH} (#|#th)|(#|#th) of? ${MONTH}|# (am|pm)|the day (before|after)|another day|a different day) not-before(to|until|-|of? ${MONTH})`;

const namesADay = phrase(`${WEEKDAY}|#th|day #|${MONTH} #|# ${MONTH}`);

const sightBefore = ({ tokens }: Reading, index: number) =>
  meaningOf(
    tokens.slice(0, index).findLast(({ symbol }) => symbol === "<sight>"),
    "sight",
  );

function subject(match: Match, reading: Reading): Meaning | false {
  // "I love the Louvre, but move it to Friday" has its own. In "swap it for the Louvre", it is another.
  const own = sightBefore(reading, match.span[0]);
  if (own) return own;
  const name = reading.trip && reading.context.previous?.()?.subject;
  return !!name && { kind: "sight", name, item: outingNamed(reading, name) };
}

function dayLastSpokenOf(reading: Reading): string | undefined {
  const last = reading.context.previous?.();
  const item = outingNamed(reading, reading.subject ?? last?.subject);
  const asked = reading.subject ? undefined : last?.asks.findLast(({ date }) => date)?.date;
  const edited = last?.operations
    .map((operation) => ("date" in operation ? operation.date : undefined))
    .findLast(Boolean);
  return asked ?? edited ?? (item && localDate(item.start));
}

const sightPronounRule = rule(
  anyOf(
    `after(drop|remove|skip|delete|ditch|pin|unpin|add|including|replace|instead of) ${IT} before($|then|please|too|in|back|on|to|for|with|by|and|from)`,
    `after(take|leave|swap) ${IT} before(back? out|off again|for)`,
    `after(scrap|cancel|cut|lose|forget|not) (that|this) (one|visit)|(that|this) (excursion|outing)|after(${WEEKDAY} for) that $|(that|this) (museum|gallery|castle|palace|church|cathedral|temple|park|market|tower|visit|sight)`,
    `after(move|make|put|do|shift|switch|change) ${IT} before(${A_TIME})`,
    `^ it before((has to|needs to|should|must) be ${A_TIME})|after(make) it before(# (hour|hours|minutes|mins)|an hour)`,
    `after(is|does|will) ${IT} before(be? (open|close|closed|far|free|worth|take|near|indoors))`,
    `after(get to|how far is|where is|wheres|(me|more) about) ${IT}|after((longer|time|hours|get)) there before($|from|please)`,
  ),
  subject,
);

/** "The last stop", and of two stops, "the other one" beside the name of the first. */
function stopMeant(match: Match, { before: { stops }, tokens }: Reading): Meaning | false {
  const isNamed = ({ place }: Stop) =>
    tokens.some((token) =>
      meaningOf(token, "place")?.candidates.some((each) => each.place.name === place.name),
    );
  const others = stops.filter((stop) => !isNamed(stop));
  const position = match.has("last") ? -1 : (match.number("nth") ?? 0) - 1;
  const stop = match.has("other")
    ? stops.length === 2 && others.length === 1 && others[0]
    : stops.at(position);
  if (stops.length < 2 || !stop || isNamed(stop)) return false;
  const candidates = placesCalled(stop.place.name).filter(({ place }) => isSameSpot(place, stop.place));
  return candidates.length > 0 && { kind: "place", candidates };
}

/** "Add it after Cairo", "cut it": the last town before it in the message, or else in the one before. */
const placePronounRule = rule(
  anyOf(
    "after(add|including|put|stick|tack|slot|fit) it before((in|on)? (after|before) <place>|(in|on)? at the (end|start))",
    "after(add|including|drop|cut|skip|lose|remove|ditch) it before($|then|please|and)|after(take|leave) it before(out)",
  ),
  (match, reading) => {
    if (!reading.trip) return false;
    const earlier = reading.tokens.slice(0, match.span[0]).filter(({ symbol }) => symbol === "<place>");
    if (earlier.length > 0) return (earlier.length === 1 && earlier[0]?.meaning) || false;
    const name = reading.context.previous?.()?.place;
    return !!name && { kind: "place", candidates: placesCalled(name) };
  },
);

const stopRule = rule(
  "not-after(as|be|is|make it|<place>) (the|our|my) (last:(last|final)|nth:#th) (stop|city|town|destination) not-before(of the day|on|today|each)|the other:other (1|city|town|stop)",
  stopMeant,
);

export const isPronoun = ({ symbol, words = [] }: Token) =>
  /^<(sight|place)>$/.test(symbol) && /^(it|that|(that|this) 1)$/.test(words.join(" "));

/** "The castle is too steep, so drop it": some sights are found only after the pronouns that stand for them. */
export function settlePronouns(reading: Reading): void {
  for (const [index, token] of reading.tokens.entries()) {
    if (token.symbol !== "<sight>" || !isPronoun(token)) continue;
    token.meaning = sightBefore(reading, index) ?? token.meaning;
  }
  applyRules(reading, [sightPronounRule, placePronounRule, stopRule]);
}

const namesATown = (token: Token) => !isCommon(token) && prominenceOf(token.text) >= PROMINENCE.town;

/** "Move it to Friday", "is it open?": the sight that was last spoken of. These go before the dates, which take "that Friday". */
export const pronounRules = [
  sightPronounRule,
  rule(
    `not-after(dont|not) (drop|remove|skip|delete|add|pin) ${IT} $|(drop|remove|skip|delete|add|pin|move) the (#th|last|other) 1 (_|#|#th){0,4} $`,
    (_, reading) =>
      !!reading.trip &&
      reading.doubt({ about: "sight", text: "Which one do you mean? Please say it again with its name." }),
  ),
  rule(`after(swap|switch) (that|it) before((with|and|for) (${WEEKDAY}|day #|the #th))`, (_, { context }) => {
    const date = context.previous?.()?.asks.findLast(({ about }) => about === "day")?.date;
    return !!date && fixed(date);
  }),
  rule("not-after(back|return*|home) that day", (_, reading) => {
    const date = reading.trip && !namesADay(reading) && dayLastSpokenOf(reading);
    return !!date && fixed(date);
  }),
  rule(
    "not-after(back|return*|home|leave|go|out|off|fly|arrive|depart) the (next day|day (after|before)|following day) not-before(tomorrow|the|we|that|christmas)",
    (match, reading) => {
      const date = reading.trip && dayLastSpokenOf(reading);
      return !!date && fixed(addDays(date, match.words().endsWith("before") ? -1 : 1));
    },
  ),
  // "Two nights there", after a question about another town.
  rule(
    "after(night|nights) there|after(add|including) it before(as a stop|,? (for)? # (night|nights))",
    (match, reading) => {
      // A place that this message has named is nearer to hand.
      if (reading.tokens.slice(0, match.span[0]).some(namesATown)) return false;
      const name = reading.trip && reading.context.previous?.()?.place;
      return !!name && { kind: "place", candidates: placesCalled(name) };
    },
  ),
  // After an edit, "how much is it?" is about the trip again.
  rule(
    `after(how (much|long) (is|does|will)|when is|what (time|day) is|is) ${IT} before($|cost $|good for|ok for)`,
    (match, reading) =>
      !!reading.context.previous?.()?.asks.some(({ names }) => names) && subject(match, reading),
  ),
];

import { lineOf } from "../grammar/line";
import { meaningOf } from "../grammar/meaning";
import { anyOf } from "../grammar/pattern";
import { type Claim, cue, phrase } from "../grammar/rule";
import type { Reading } from "../reading";
import { TOPIC_WORDS } from "../words/topic-words";

const TOPICS = TOPIC_WORDS.map(([about, pattern]) => ({ about, isRaised: phrase(pattern) }));

const LEAD_IN = "(and|also|so|but|ok|oh|btw|hey|hi|thanks|please|,|just){0,3}";
const QUESTION = anyOf(
  "what|whats|when|whens|where|wheres|why|which|who|how|hows",
  "(is|are|will|does|do|did|should|would|am) (it|there|i|we|they|the|that|this|any|my|our|you|<place>|<sight>)",
  "any (problem*|issue*|holiday*|public|visa*)|(can|could) (i|we) afford",
  "((can|could) you)? (tell me|explain|show me (the|<date>))",
);
const REQUEST = anyOf(
  "(what|how) about not-before(the? (weather|cost|price|visa*))",
  "what if not-before(it (rains|snows))|why not",
  "(can|could|would|will) (you|u|we|i) not-before(tell|explain|show me the|afford)",
  "(is|would) it (be)? possible|do (the|<place>|<sight>)",
  "(do|have) you (have|got|see) (any|anything|something|a|flights|other)",
  "what (do|have|can|else do)? you? (have|got|find|get) before(for|to|from|on|in|leaving|going)",
  "(what|which) (other)? (flights|ones) not-before(is|are (we|booked))",
  "(is|are) there _{0,3} (flight*|option*|else|other*|more|ticket*|way|seat*|any (for|on|from|to|leaving))",
  "what (else|other)",
);

const opensQuestion = cue(`${LEAD_IN} ${QUESTION}`);
/** "What about Rome?" and "could you move it?" want a change, not an answer. */
const opensRequest = cue(`${LEAD_IN} ${REQUEST}`);
const isBareTopic = cue(
  "the? (weather|forecast|cost|price|total|total cost|currency|visa*|help) (in <place>|there|please)? $",
);

/** Questions are answered from the trip, so their places and dates must not change it. */
export function readAsks(reading: Reading): void {
  const { tokens } = reading;
  const planned = reading.before.stops.length > 0;
  const claims: Claim[] = [];
  for (let start = 0, end = 0; start < tokens.length; start = ++end) {
    // A question runs to the end of its sentence; any other clause ends where a question begins.
    const opened = opensQuestion(reading, start) || isBareTopic(reading, start);
    const divides = (at: number) =>
      /^(,|and)$/.test(reading.symbolAt(at)) &&
      (opensQuestion(reading, at + 1) ||
        opensRequest(reading, at + 1) ||
        (opened && /^(make|add|drop|move|change|remove|swap)$/.test(reading.symbolAt(at + 1))));
    while (end < tokens.length && reading.symbolAt(end) !== "." && !divides(end)) end++;
    const marked = tokens[end]?.text === "?";
    if (end === start || !(opened || marked) || opensRequest(reading, start)) continue;

    const clause = tokens.slice(start, end);
    const words = { line: lineOf(clause) };
    const line = words.line.text;
    if (/^ (is|are) there .*flight/.test(line)) continue;
    if (
      !opened &&
      /<(money|length|range|period|shift)>| (can|could) you | (make|add|drop|move|change|remove|swap|skip) /.test(
        line,
      )
    )
      continue;
    const found = TOPICS.filter(({ isRaised }) => isRaised(words)).map(({ about }) => about);
    const specific = found.filter((about) => !["day", "sights", "travel"].includes(about));
    const topics = specific.length > 0 ? specific : found.slice(0, 1);
    const changesTrip =
      /<(range|period|length|money)>| from <place> /.test(line) &&
      !topics.includes("travel") &&
      !topics.includes("weather");
    if (topics.length === 0 && opened && planned && !changesTrip) topics.push("other");
    const place = clause.map((token) => meaningOf(token, "place")?.candidates).find(Boolean);
    const day = clause.map((token) => meaningOf(token, "date")?.day).find(Boolean);
    const known = reading.before.stops.find((stop) =>
      place?.some((match) => match.place.name === stop.place.name),
    );
    const item = clause.map((token) => meaningOf(token, "sight")?.item).find(Boolean);
    const date = day ? reading.dateOf(day) : item?.start.slice(0, 10);
    // With no trip yet, "what is there to see in Rome?" is how a request begins.
    const asked = planned
      ? topics
      : topics.filter((about) => !["sights", "day", "stay", "travel", "problems"].includes(about));
    reading.asks.push(
      ...asked.map((about) => ({ about, place: known?.place ?? place?.[0]?.place, date, itemId: item?.id })),
    );
    if (asked.length === 0) continue;
    const keeps = !planned || changesTrip;
    clause.forEach((token, at) => {
      if (
        !keeps ||
        !(
          token.meaning ||
          /^(from|to|in|for|back|returning|leaving|and|then|,|\d+|adults?|people|kids?)$/.test(token.symbol)
        )
      )
        claims.push({ span: [start + at, start + at + 1], meaning: { kind: "used" } });
    });
  }
  reading.claim(claims);
}

import { lineOf } from "../../grammar/line";
import type { Token } from "../../grammar/meaning";
import { type Claim, cue, phrase } from "../../grammar/rule";
import type { Reading } from "../../reading";
import type { Topic } from "@/lib/trip/topic";
import { isFiller } from "../../words/filler";
import { ADULT, CHILD, CHILDREN, COMPANION, PEOPLE } from "../../words/party-words";
import { REQUEST_TOPICS } from "../../words/request-words";
import { TOPIC_WORDS } from "../../words/topic-words";
import { detailsOf, interestsIn } from "./ask-details";
import { type Clause, clausesOf } from "./questions";

const testsOf = (topics: typeof TOPIC_WORDS) =>
  topics.map(([about, pattern]) => ({ about, isRaised: phrase(pattern) }));
const TOPICS = testsOf([...REQUEST_TOPICS, ...TOPIC_WORDS]);
const REQUESTS = testsOf(REQUEST_TOPICS);

/** Several of these can be asked in one breath: "what's the weather and the currency?". */
const FACTS = new Set<Topic["about"]>([
  "weather",
  "currency",
  "language",
  "time-difference",
  "entry-rules",
  "holidays",
  "daylight",
  "cost",
]);
/** With no trip yet, any other question is how a request begins: "what flights are there to Rome?". */
const NEEDS_NO_TRIP = new Set<Topic["about"]>([
  ...FACTS,
  "help",
  "booking",
  "packing",
  "season",
  "sights",
  "children",
  "getting-around",
]);

const namesNewPlans = phrase("<range>|<period>|<length>|<money>|from <place>");
const isOfTheParty = cue(
  `after(#|with (a|my|our|the)?) (${ADULT}|${PEOPLE}|${CHILD}|${CHILDREN}|${COMPANION}|of us)|after(of) us`,
);
const PLANS = /^(from|to|in|for|back|returning|leaving|and|then|,|with|my|our|a|\d+)$/;

const seeksSights = phrase(
  "any|anything|best|good|recommend*|suggest*|tips|where|wheres|which|when|(is|are) (the|there)|what _ (are|can|should|do)",
);
const compares = phrase(
  "which|cheap*|cheaper|cheapest|warmest|hottest|closest|nearest|shortest|how much|cost*|compare|price*",
);
const isChoosing = ({ context, before }: Reading) =>
  before.stops.length === 0 && !!context.state.suggestions?.length;

/** "A day trip" has been read as a length of stay. */
const spellingDayTrips = (token: Token) =>
  /day.?trip/i.test(token.text) && token.symbol === "<length>" ? { ...token, symbol: "daytrip" } : token;

function topicsOf({ tokens, isOpened, isQuestion }: Clause, reading: Reading): Topic["about"][] {
  const words = { line: lineOf(tokens.map(spellingDayTrips)) };
  const [first, ...others] = (isQuestion ? TOPICS : REQUESTS)
    .filter(({ isRaised }) => isRaised(words))
    .map(({ about }) => about);
  if (isQuestion && isChoosing(reading) && compares(words)) return ["comparison"];
  const isPlanned = reading.before.stops.length > 0;
  if (!first && isOpened && isQuestion && reading.trip && seeksSights(words) && interestsIn(tokens))
    return ["sights"];
  if (!first && isQuestion && isOpened && isPlanned && !namesNewPlans(words)) {
    // "It says there's a problem, what is it?" has its topic in the clause before.
    const isBare = tokens.every(({ symbol }) => isFiller(symbol));
    return [(isBare && TOPICS.find(({ isRaised }) => isRaised(reading))?.about) || "other"];
  }
  if (!first) return [];
  const isList = FACTS.has(first) && words.line.symbols.has("and");
  const topics = [first, ...others.filter((about) => isList && FACTS.has(about))];
  // While places and dates are still being asked for, "in May?" and "by train?" are answers.
  return reading.trip || ((isPlanned || isChoosing(reading)) && isOpened)
    ? topics
    : topics.filter((about) => NEEDS_NO_TRIP.has(about));
}

/** Questions are answered from the trip, so their places and dates must not change it. */
export function readAsks(reading: Reading): void {
  const clauses = clausesOf(reading).map((clause) => ({ ...clause, topics: topicsOf(clause, reading) }));
  const claims: Claim[] = [];
  for (const { start, tokens, topics } of clauses) {
    if (topics.length === 0) continue;
    const dates = tokens.filter(({ symbol }) => symbol === "<date>");
    // "Show me day 2 and day 3" is one question for each.
    const versions = topics[0] === "day" && dates.length > 1 ? dates.map((date) => [date]) : [tokens];
    for (const words of versions)
      reading.asks.push(...topics.map((about) => ({ about, ...detailsOf(about, words, reading) })));
    tokens.forEach(({ meaning, symbol }, at) => {
      if (
        reading.trip ||
        isChoosing(reading) ||
        !(meaning || PLANS.test(symbol) || isOfTheParty(reading, start + at))
      )
        claims.push({ span: [start + at, start + at + 1], meaning: { kind: "used" } });
    });
  }
  reading.claim(claims);
  // "What if we stay longer, how much then?" is one question.
  const total = reading.asks.findIndex(({ about }) => about === "cost");
  if (total >= 0 && reading.asks.some(({ about }) => about === "what-if")) reading.asks.splice(total, 1);
  // "Why do we start at 9?" has been read as a wish by now.
  if (reading.trip && clauses.length > 0 && clauses.every(({ topics }) => topics.length > 0)) {
    Object.assign(reading, { brief: { ...reading.before }, spending: undefined, open: false });
    reading.assumed.clear();
    reading.unused.length = 0;
    reading.operations.length = 0;
  }
}

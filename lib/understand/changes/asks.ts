import { ask } from "@/lib/trip/dialogue/question";
import { TOPICS } from "@/lib/trip/dialogue/topic";
import { phrase } from "../grammar/rule";
import { type Intent, ROLES } from "../learned/labels";
import { BELIEF } from "../learned/sentence";
import type { Reading } from "../reading";
import { detailsOf } from "./ask-details";
import { isMendable } from "@/lib/trip/checks/check";

/** Below this, the question is put down as one that we cannot answer, since another question's answer is worse than none. */
const SURE_TOPIC = 0.3;
/** With no trip yet, any other question is how a request begins: "what flights are there to Rome?". */
const NEEDS_NO_TRIP =
  /^(load|weather|currency|language|time-difference|entry-rules|holidays|daylight|cost|help|booking|packing|season|sights|children|getting-around|comparison|other|plugs|tipping|water|paying|driving|passes|etiquette|emergency|skiing|park-fees|car)$/;

export const topicOf = (intent: Intent) =>
  TOPICS.find((topic) => intent === `ask_${topic.replaceAll("-", "_")}`);

const isFragment = phrase(
  "^ (and|ok|so)? ((what|how) about)? (on|in|for|at)? the? (<date>|<sight>|<place>) then? $",
);
const continues = phrase("^ (ok|so)? (and|(what|how) about)");

const compares = phrase(
  "which _{0,3} (cheaper|cheapest|warmer|warmest|hottest|closer|closest|nearest|shortest|quickest)|compare",
);

/** Nothing more is to be made of the message. */
function setAside(reading: Reading): void {
  reading.claim([{ span: [0, reading.tokens.length], meaning: { kind: "used" } }]);
  reading.sentences.length = 0;
}

/** "And Thursday?" asks the last question again, of another day, sight or stop. */
function askAgain(reading: Reading): boolean {
  const { tokens, trip, before } = reading;
  const isAsked = continues(reading) || tokens.at(-1)?.text === "?";
  if (
    !trip ||
    !isAsked ||
    tokens.length > 7 ||
    !isFragment(reading) ||
    tokens.filter(({ meaning }) => meaning).length > 1
  )
    return false;
  const { place, date, part, names } = detailsOf("day", tokens, reading);
  const isOfTheTrip = date
    ? trip.days?.some((day) => day.date === date)
    : !place || before.stops.some((stop) => stop.place === place);
  const [last] = (isOfTheTrip && reading.context.previous?.()?.asks) || [];
  if (!last || !(date ?? place ?? last.names)) return false;
  const about = date && !last.date && !/weather|daylight|hours/.test(last.about) ? "day" : last.about;
  reading.asks.push({ ...last, about, ...(date ? { date, part } : names ? { names } : { place }) });
  setAside(reading);
  return true;
}

/** Questions are answered from the trip, so their places and dates must not change it. */
export function readAsks(reading: Reading): void {
  if (askAgain(reading)) return;
  // "Go back to the dates we had" takes the last change back, whatever else is said of it.
  if (reading.trip && reading.sentences.some((sentence) => sentence.belief("undo") >= BELIEF.sure))
    for (const { token } of reading.having(...ROLES.day)) token.role = "aside";
  const isChoosing = reading.before.stops.length === 0 && !!reading.context.state.suggestions?.length;
  if (isChoosing && compares(reading)) {
    reading.asks.push({ about: "comparison", ...detailsOf("comparison", reading.tokens, reading) });
    return setAside(reading);
  }
  for (const sentence of reading.sentences.filter(({ intents }) => intents.some(topicOf)).slice(0, 6)) {
    const { tokens } = reading.wordsOf(sentence);
    const sure = sentence.intents
      .filter((intent) => sentence.belief(intent) >= SURE_TOPIC)
      .flatMap((intent) => topicOf(intent) ?? []);
    const topics = (sure.length > 0 || !sentence.isQuestion ? sure : (["other"] as const))
      .map((about) => (isChoosing && about === "cost" ? "comparison" : about))
      .filter((about, _, all) => about !== "other" || all.length === 1)
      .filter((about) => !!reading.trip || NEEDS_NO_TRIP.test(about));
    const dates = tokens.filter(({ symbol }) => symbol === "<date>");
    // "Show me day 2 and day 3" is one question for each.
    for (const words of topics[0] === "day" && dates.length > 1 ? dates.map((date) => [date]) : [tokens])
      reading.asks.push(...topics.map((about) => ({ about, ...detailsOf(about, words, reading) })));
    if (isChoosing || (sentence.isQuestion && reading.trip))
      for (const token of tokens) token.role &&= "aside";
  }
}

/** Mends what an edit can. Any other problem takes a choice of the traveller's, so its remedies are offered. */
function offerRemedies(reading: Reading): void {
  if (reading.trip?.problems.some(isMendable)) return reading.change({ op: "fix" });
  const [problem] = reading.trip?.problems ?? [];
  if (!problem) return reading.assume("The checker finds no problem. What would you like to be different?");
  const options = (problem.choices ?? []).flatMap(({ label, operations }) =>
    operations ? { label, operations } : [],
  );
  reading.doubt(ask("remedy", `${problem.message} How shall I solve it?`, options));
}

/** What a message says about the plan as a whole, where it asks for no particular change. */
export function readVerdict(reading: Reading): void {
  if (
    reading.operations.length + reading.doubts.length + reading.asks.length > 0 ||
    reading.before.stops.length === 0
  )
    return;
  if (reading.means("undo")) {
    // After a question or a price, there is no change to take back.
    if (!reading.context.state.question || reading.line.symbols.has("undo")) reading.change({ op: "undo" });
  } else if (reading.means("redo")) reading.asks.push({ about: "redo" });
  else if (reading.means("fix") || (reading.wasAsked("mend") && reading.means("yes"))) offerRemedies(reading);
  else if (reading.wasAsked("win-back") && reading.means("yes"))
    for (const operation of reading.context.state.question?.options?.[0]?.operations ?? [])
      reading.change(operation);
  else if (reading.means("unhappy")) reading.asks.push({ about: "dislike" });
}

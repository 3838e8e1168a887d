import { lineOf } from "../../grammar/line";
import { meaningOf, type Token } from "../../grammar/meaning";
import { phrase } from "../../grammar/rule";
import type { Reading } from "../../reading";
import type { Topic } from "@/lib/trip/topic";
import { INTEREST_WORDS } from "../../words/interest-words";
import { COST_WORDS } from "../../words/topic-words";
import { CURRENCY_NAMES } from "../../words/currency-words";
import { dateOfDay } from "../days/trip-days";
import { partOfDay } from "../when/date-words";

const INTERESTS = INTEREST_WORDS.map(([interests, pattern]) => ({ interests, isNamed: phrase(pattern) }));
const COSTS = COST_WORDS.map(([category, pattern]) => ({ category, isNamed: phrase(pattern) }));
const CURRENCIES = CURRENCY_NAMES.map(([pattern, codes]) => ({
  code: codes.slice(0, 3),
  isNamed: phrase(`(in|into|to) (${pattern}|${codes.slice(0, 3).toLowerCase()})`),
}));
const isPerPerson = phrase("(per|a|each) (person|head|adult)|each not-before(day|night)|pp|each of us");
const isPerDay = phrase("per (day|night)|daily|each day|<length> ($|for|on)");
const asksForWarmth = phrase("warm|warmer|warmest|hot|hotter|hottest");
const asksForNearness = phrase("closer|closest|nearer|nearest|shorter|shortest|quickest");

/** The words after which "would it be cheaper in June?" says what would change. */
const BEFORE_A_PROPOSAL = /^(if|cheaper|expensive|cost|be|save|much|more|less|extra)$/;

export function interestsIn(tokens: Token[]): Topic["interests"] {
  const words = { line: lineOf(tokens) };
  return INTERESTS.find(({ isNamed }) => isNamed(words))?.interests;
}

/** What a question is about, beside its topic. */
export function detailsOf(about: Topic["about"], clause: Token[], reading: Reading): Omit<Topic, "about"> {
  const words = { line: lineOf(clause) };
  const day = clause.map((token) => meaningOf(token, "date")?.day).find(Boolean);
  const places = clause.flatMap((token, at) => {
    const matches = meaningOf(token, "place")?.candidates.map(({ place }) => place);
    const stop = reading.before.stops.find(({ place }) => matches?.some(({ name }) => name === place.name));
    const isLeftFrom = !reading.trip && clause[at - 1]?.symbol === "from";
    const isHome = !stop && (isLeftFrom || matches?.some(({ name }) => name === reading.before.origin?.name));
    return matches && !isHome ? [{ text: token.text, place: stop?.place ?? matches[0], isStop: !!stop }] : [];
  });
  // "Belém" is a city in Brazil, and also where the traveller has lunch.
  const names = [
    ...clause.flatMap((token) => meaningOf(token, "sight")?.name ?? []),
    ...places.flatMap(({ text, isStop }) => (isStop || !reading.trip ? [] : text)),
  ];
  return {
    place: places.at(-1)?.place,
    date: day && dateOfDay(day, reading),
    part: day?.part ?? partOfDay(words.line.text),
    names: names.length > 0 ? [...new Set(names)].slice(0, 4) : undefined,
    interests: interestsIn(clause),
    ...(about === "cost" && {
      category: COSTS.find(({ isNamed }) => isNamed(words))?.category,
      per: isPerPerson(words) ? "person" : isPerDay(words) ? "day" : undefined,
      currency: CURRENCIES.find(({ isNamed }) => isNamed(words))?.code,
    }),
    ...(about === "comparison" && {
      by: asksForWarmth(words) ? "warmth" : asksForNearness(words) ? "nearness" : undefined,
    }),
    ...(about === "budget" && { limit: limitIn(reading) }),
    ...(about === "what-if" && { proposal: proposalIn(clause, reading) }),
  };
}

function limitIn({ spending, trip }: Reading): Topic["limit"] {
  const own = trip?.budget?.currency;
  const currency = spending?.currencies.find((code) => code === own) ?? spending?.currencies[0] ?? own;
  return spending && currency ? { amount: spending.amount, currency } : undefined;
}

function proposalIn(clause: Token[], reading: Reading): string {
  const condition = clause.findIndex(({ symbol }) => symbol === "if");
  const last = clause.findLastIndex(
    ({ symbol }, at) => BEFORE_A_PROPOSAL.test(symbol) && at < 6 && at < clause.length - 1,
  );
  return reading.textOf(clause.slice((condition >= 0 ? condition : last) + 1));
}

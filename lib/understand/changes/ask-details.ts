import type { Topic } from "@/lib/trip/dialogue/topic";
import { meaningOf, type Token } from "../grammar/meaning";
import { phrase } from "../grammar/rule";
import type { Reading } from "../reading";
import { partOfDay } from "../spans/when/date-words";
import { CURRENCY_NAMES } from "../words/currency-words";
import { moneyAt } from "./budget";
import { dateOfDay } from "./days/trip-days";
import { spelledOut } from "./spelled-out";

/** The budget's categories, by what a traveller calls them. */
const COST_WORDS: [category: string, pattern: string][] = [
  ["Lift passes", "(lift|ski) (pass*|ticket*)"],
  ["Ski hire", "(ski|equipment|gear) (hire|rental)"],
  ["Game drives", "game drive*"],
  ["Park fees", "park (fee*|entry|entrance|pass*)"],
  ["Fuel and tolls", "fuel|petrol|gas|diesel|toll*"],
  ["Car and driver", "driver"],
  ["Car hire", "car|rental"],
  ["Flights", "flight*|fare*|airfare|fly*|plane"],
  ["Stays", "(hotel*|stay|accommodation|room*|apartment|airbnb) not-before(cost* in)|lodging"],
  ["Food", "food|meal*|eat*|dinner*|lunch|restaurant*"],
  ["Trains and transfers", "train*|transfer*|taxi*|ferry"],
  ["Getting around", "getting around|transport|metro"],
  ["Sights and activities", "sights|activities|attractions|entry|entrance|sightseeing"],
];
const COSTS = COST_WORDS.map(([category, pattern]) => ({ category, isNamed: phrase(pattern) }));
const CURRENCIES = CURRENCY_NAMES.map(([pattern, codes]) => ({
  code: codes.slice(0, 3),
  isNamed: phrase(`(in|into|to) (${pattern}|${codes.slice(0, 3).toLowerCase()})`),
}));
const isPerPerson = phrase("(per|a|each) (person|head|adult)|each not-before(day|night)|pp|each of us");
const isPerDay = phrase("per (day|night)|daily|each day|<length> ($|for|on)");
const asksForWarmth = phrase("warm|warmer|warmest|hot|hotter|hottest");
const asksForNearness = phrase("closer|closest|nearer|nearest|shorter|shortest|quickest");

/** What a question is about, beside its topic. */
export function detailsOf(about: Topic["about"], clause: Token[], reading: Reading): Omit<Topic, "about"> {
  const words = spelledOut(clause, /^<(interest|people)>$/);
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
    country: clause
      .flatMap((token) =>
        reading.spent.has(token) ? [] : (meaningOf(token, "area")?.areas[0]?.country ?? []),
      )
      .at(-1),
    date: day && dateOfDay(day, reading),
    part: day?.part ?? partOfDay(words.line.text),
    names: names.length > 0 ? [...new Set(names)].slice(0, 4) : undefined,
    interests: clause.map((token) => meaningOf(token, "interest")?.interests).find(Boolean),
    ...(about === "cost" && {
      category: COSTS.find(({ isNamed }) => isNamed(words))?.category,
      per: isPerPerson(words) ? "person" : isPerDay(words) ? "day" : undefined,
      currency: CURRENCIES.find(({ isNamed }) => isNamed(words))?.code,
    }),
    ...(about === "comparison" && {
      by: asksForWarmth(words) ? "warmth" : asksForNearness(words) ? "nearness" : undefined,
    }),
    ...(about === "budget" && { limit: clause.map((token) => moneyAt(reading, token)).find(Boolean) }),
  };
}

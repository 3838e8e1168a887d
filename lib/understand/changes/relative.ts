import { partyOf } from "@/lib/trip/wishes/party";
import { nightsOf } from "@/lib/trip/wishes/trip-length";
import { applyRules, phrase, rule } from "../grammar/rule";
import type { Intent } from "../learned/labels";
import type { Sentence } from "../learned/sentence";
import type { Reading } from "../reading";
import { isNegated } from "../words/negation";

// Values that are given by the present ones: "half as long", "one class up". The intent says what they are values of.

const CABINS = ["economy", "premium_economy", "business", "first"] as const;
const PACES = ["relaxed", "balanced", "packed"] as const;
const FACTORS = new Map(Object.entries({ double: 2, twice: 2, triple: 3, treble: 3, half: 0.5, halve: 0.5 }));

const asksAbout = (sentence: Sentence | undefined, ...intents: Intent[]) =>
  !!sentence &&
  !sentence.isQuestion &&
  (sentence.means(...intents) || intents.includes(sentence.ranked[0] ?? "none"));

function scale(reading: Reading, sentence: Sentence | undefined, factor: number): boolean {
  const { budget } = reading.before;
  const nights = nightsOf(reading.before);
  if (budget && asksAbout(sentence, "budget"))
    reading.set({ budget: { ...budget, amount: budget.amount * factor } });
  else if (nights && asksAbout(sentence, "length", "longer", "shorter"))
    reading.change({ op: "set_length", nights: Math.round(nights * factor) });
  else return false;
  return true;
}

const goesDown = phrase("down|downgrade*|below|lower|drop|less|cheaper");

function stepFrom<Level>(levels: readonly Level[], level: Level, by: number): Level {
  return levels[levels.indexOf(level) + by] ?? level;
}

function step(reading: Reading, sentence: Sentence | undefined): boolean {
  const { cabin = "economy", pace = "balanced" } = reading.before;
  const isCabinNamed = reading.brief.cabin !== reading.before.cabin;
  if (asksAbout(sentence, "cabin") && !isCabinNamed)
    reading.set({ cabin: stepFrom(CABINS, cabin, goesDown(reading.wordsOf(sentence)) ? -1 : 1) });
  else if (sentence && asksAbout(sentence, "relaxed", "packed"))
    reading.set({
      pace: stepFrom(PACES, pace, sentence.belief("packed") > sentence.belief("relaxed") ? 1 : -1),
    });
  else return false;
  return true;
}

const factorRule = rule(
  `(${[...FACTORS.keys()].join("|")}) not-before(a|an|day*|hour*|term|way|board|room*|bed*|check*|book*|of? <length>)`,
  (match, reading) => {
    const { sentence } = match.tokens()[0] ?? {};
    // "Halve the budget to 1500" gives the value outright.
    const isGiven = reading.having("budget", "length", "longer", "shorter", "back").length > 0;
    const factor = FACTORS.get(match.words()) ?? 1;
    return !isGiven && !isNegated(reading, match.span[0]) && scale(reading, sentence, factor) && undefined;
  },
);

const stepRule = rule(
  "(a|1|next) (notch|step|level|tier|gear)|(1|next) (class|cabin)|a (class|cabin) before(up|down|higher|lower)|after(up|down) a (class|cabin)",
  (match, reading) => step(reading, match.tokens()[0]?.sentence) && undefined,
);

const shareRule = rule("per (person|head)|each|pp|a head|apiece", (match, reading) => {
  const { budget } = reading.before;
  const isOfTheLastSum =
    budget &&
    asksAbout(match.tokens()[0]?.sentence, "budget") &&
    !isNegated(reading, match.span[0]) &&
    reading.having("budget", "raise", "lower", "paid").length === 0;
  if (!isOfTheLastSum) return false;
  return reading.set({ budget: { ...budget, amount: budget.amount * partyOf(reading.brief).size } });
});

/** This goes before the dates, which would ask by how much. */
export function changeByFactor(reading: Reading): void {
  if (reading.trip) applyRules(reading, [factorRule, shareRule]);
}

/** This goes after the wishes, whose pace is an end of the scale. */
export function changeByStep(reading: Reading): void {
  if (reading.trip) applyRules(reading, [stepRule]);
}

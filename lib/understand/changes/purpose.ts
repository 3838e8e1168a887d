import type { Brief } from "@/lib/trip/brief";
import { phrase } from "../grammar/rule";
import { BELIEF } from "../learned/sentence";
import type { Reading } from "../reading";
import { NEGATION } from "../words/negation";
import { spelledOut } from "./spelled-out";

type Purpose = NonNullable<Brief["purpose"]>;

const TRIP = "(week|weekend|fortnight|holiday|trip|vacation|break|getaway|tour)";

/** The words for each purpose. `plain` ones name it outright, where the others may be one taste among many. */
const WORDS: { purpose: Purpose; any: string; plain: string }[] = [
  {
    purpose: "ski",
    any: "ski|skis|skiing|skier*|snowboard*|snowboarder*|boarding|slopes|piste*|powder|lift pass*",
    plain:
      "not-after(water|jet|day of|day|1 day of) (ski|skiing|skiers|snowboard*|snowboarders) not-before(lesson*|jump*|for a day)",
  },
  {
    purpose: "safari",
    any: "safari*|game (drive*|viewing)|big 5|migration",
    plain:
      "not-after(desert|night|jeep|river|whale|food|snowmobile|husky) safari* not-before(park|world)|game drives",
  },
  {
    purpose: "hiking",
    any: "hike*|trek*|walk*|hillwalk*|trails|tramping|rambling|fells",
    plain: `(hiking|walking|trekking|hillwalking) (week|weekend|fortnight|holiday|trip|vacation|break)|(${TRIP}|days) (of|for)? (hiking|trekking|hillwalking|day hikes)`,
  },
  {
    purpose: "beach",
    any: "beach|beaches|sunbathe*|sun lounger*|lounger*|sand|flop|seaside",
    plain: `(beach|seaside) ${TRIP}|(${TRIP}|days) (on|at) (the|a) beach|fly and flop`,
  },
];
const PURPOSES = WORDS.map(({ purpose, any, plain }) => ({
  purpose,
  isSpokenOf: phrase(any),
  isNamed: phrase(plain),
  isRefused: phrase(`${NEGATION} (a|an|want|to|be|really|going|do|any|interested|in|for){0,3} (${any})`),
}));

/** What the trip is for. The learned reader says whether a sentence gives a purpose, and its words say which. */
export function changePurpose(reading: Reading): void {
  for (const sentence of reading.sentences.filter(({ isQuestion }) => !isQuestion)) {
    const { tokens } = reading.wordsOf(sentence);
    const words = spelledOut(tokens);
    const isInRequest = !reading.trip && sentence.belief("none") < BELIEF.sure;
    const found =
      PURPOSES.find(
        ({ isNamed }) => isNamed(words) && (isInRequest || sentence.belief("purpose") >= BELIEF.likely),
      ) ?? PURPOSES.find(({ isSpokenOf }) => isSpokenOf(words) && sentence.belief("purpose") >= BELIEF.sure);
    if (!found) continue;
    if (found.isRefused(words)) {
      // "No skiing on Wednesday" leaves the other days as they are.
      if (reading.trip && tokens.some(({ symbol }) => symbol === "<date>")) continue;
      if (reading.before.purpose === found.purpose) reading.set({ purpose: undefined });
      continue;
    }
    // Of "a safari, then the beach", the first is the purpose, and the other stays a taste.
    if (reading.brief.purpose !== reading.before.purpose) continue;
    reading.set({ purpose: found.purpose });
    const beach = PURPOSES.find(({ purpose }) => purpose === "beach");
    if (beach !== found && beach?.isSpokenOf(words) && !beach.isRefused(words))
      reading.wish("interests", "beaches");
    for (const token of tokens.filter((each) => found.isSpokenOf(spelledOut([each])))) {
      reading.spent.add(token);
      // Where places are to be suggested, the taste is what they are chosen by.
      if (token.symbol === "<sight>" || (token.symbol === "<interest>" && !reading.means("somewhere")))
        token.role = undefined;
    }
  }
}

import { clausesOf } from "../../learned/clauses";
import type { Intent } from "../../learned/labels";
import { Sentence } from "../../learned/sentence";
import type { Reading } from "../../reading";
import { textOf, todayOnTheTrip } from "./words";

const NEWS: [Intent, RegExp][] = [
  [
    "delay",
    /\b(overslept|slept (in|through)|missed (the|our|my) (\w+ )?(train|flight|plane|ferry|coach|connection)|broken? down|flat (tyre|tire)|puncture|running (late|behind)|(flight|train|ferry) (\w+ ){0,3}(pushed|put back|bumped))\b/,
  ],
  [
    "ill",
    /\b(food poisoning|fever|flu|migraine|(stomach|tummy) bug|(throwing|threw) up|vomiting|unwell|(is|am|im|are|feel\w*|been) (\w+ )?(ill|sick)(?! of))\b/,
  ],
  ["rain", /^(\w+ ){0,3}(rain|showers|storms?|thunderstorms?) (all|forecast|expected|due)\b/],
  ["sold_out", /\b(lifts|slopes|pistes) (are )?(all )?(closed|shut)\b/],
];
/** Words showing that a mishap is over, never happened or is only feared. */
const NO_NEWS =
  /\b(not|no|isnt|never|nearly|almost|if|in case|last (time|year|trip)|ago|once|better|recovered|gone|over it|hay)\b/;

/** The learned reader does not know that the trip is under way, when these words can only be news. */
export function hearPlainNews(reading: Reading): void {
  if (!todayOnTheTrip(reading)) return;
  for (const sentence of reading.sentences.filter(({ isQuestion }) => !isQuestion)) {
    const text = textOf(reading, [sentence]);
    const [intent] = NEWS.find(([, words]) => words.test(text)) ?? [];
    if (intent && !NO_NEWS.test(text) && !sentence.means(intent, "cancelled"))
      sentence.intents.splice(0, Infinity, intent);
  }
}

const OTHER_NEWS = ["sold_out", "delay", "cancelled", "ill"] as const;
const WET = /^(rain\w*|pour\w*|wet|showers|downpours?|storm\w*|thunderstorms?|drizzl\w+)$/;

/** Each mishap takes its whole sentence, so rain that is told in the same breath becomes a sentence of its own. */
export function partRainFromOtherNews(reading: Reading): void {
  for (const sentence of reading.meaning("rain", ...OTHER_NEWS)) {
    const news =
      OTHER_NEWS.find((intent) => sentence.means(intent)) ??
      OTHER_NEWS.find((intent) => sentence.mayMean(intent));
    const clauses = clausesOf(reading.wordsOf(sentence).tokens);
    const wet = clauses.find(
      (clause) =>
        clause.some(({ symbol }) => WET.test(symbol)) &&
        clause.some(({ symbol }) => /^<(date|range)>$/.test(symbol)) &&
        !clause.some(
          ({ symbol }) => NO_NEWS.test(symbol) || /^(<sight>|wont|cancelled|delayed|closed)$/.test(symbol),
        ),
    );
    const hasOther =
      sentence.means(...OTHER_NEWS) || /\b(sold out|delayed|closed|shut)\b/.test(textOf(reading, [sentence]));
    if (!news || !wet || !hasOther || clauses.length < 2) continue;
    const rain = new Sentence(new Map([["rain", 1]]), true);
    for (const token of wet) token.sentence = rain;
    sentence.intents.splice(
      0,
      Infinity,
      ...new Set([news, ...sentence.intents.filter((each) => each !== "rain")]),
    );
    reading.sentences.push(rain);
  }
}

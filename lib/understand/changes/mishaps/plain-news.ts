import type { Intent } from "../../learned/labels";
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
/** It is over, it never was, or it is only feared. */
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

import type { Token } from "../grammar/meaning";
import { isFiller } from "../words/filler";
import { groupOf, isGroup, isPast, wordOf, wordsWithin } from "./stems";

const NEGATES = /^(no|not|never|dont|doesnt|didnt|wont|cant|cannot|isnt|arent|wouldnt|without|nothing)$/;
/** A sentence shorter than this leans on the words before it. */
const SHORT = 7;

/** The features of a sentence or a clause, which starts at `start` in the message. */
export function intentFeatures(message: Token[], start: number, end: number, hasTrip: boolean): string[] {
  const sentence = message.slice(start, end);
  const words = ["^", ...sentence.map(wordOf).filter((word) => word !== "." && word !== "the"), "$"];
  const stage = Number(hasTrip);
  const features: string[] = [];
  for (const token of sentence) {
    for (const word of wordsWithin(token)) features.push(token.symbol + word, stage + token.symbol + word);
    if (isPast(token)) features.push("past", `past:${token.symbol}`);
    // A word of substance says more than the frame around it, and so counts three times.
    if (!token.meaning && !isFiller(token.symbol))
      features.push(`+${wordOf(token)}`, `++${groupOf(wordOf(token))}`);
  }
  let negatedUntil = 0;
  for (const [at, word] of words.entries()) {
    const [second, third, fourth] = words.slice(at + 1, at + 4);
    features.push(word, stage + word);
    if (second) features.push(`${word} ${second}`, `${groupOf(word)} ${groupOf(second)}`);
    if (third) features.push(`${word} ${second} ${third}`, `${word}~${third}`);
    if (fourth) features.push(`${word}~${fourth}`);
    if (word.length > 4 && !word.startsWith("<")) features.push(`${word.slice(0, 4)}-`);
    if (/^(,|but|so)$/.test(word)) negatedUntil = 0;
    if (at < negatedUntil) features.push(`!${word}`);
    if (NEGATES.test(word)) negatedUntil = at + 6;
  }
  // Which kinds of word and of value come together, however far apart.
  const telling = [...new Set(words.map(groupOf).filter(isGroup))].slice(0, 12);
  for (const [at, group] of telling.entries())
    features.push(group, stage + group, ...telling.slice(at + 1).map((other) => `${group}&${other}`));

  // Its shape, and its place in the message.
  const kinds = telling.filter((group) => group.startsWith("<")).sort();
  const place = `at:${start > 0}:${end < message.length}`;
  features.push(
    place,
    place + Math.min(5, sentence.length >> 2),
    `kinds:${kinds.join()}`,
    `size:${Math.min(6, sentence.length >> 1)}`,
    ...words.slice(1, 3).map((word) => `${word}…${words.at(-2) === "?"}${kinds.join()}`),
  );
  for (const token of sentence.length < SHORT ? message.slice(Math.max(0, start - 10), start) : [])
    features.push(`earlier:${groupOf(wordOf(token))}`);
  return features;
}

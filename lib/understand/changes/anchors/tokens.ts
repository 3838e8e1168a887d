import { meaningOf, type Token } from "../../grammar/meaning";
import type { Intent } from "../../learned/labels";
import { BELIEF } from "../../learned/sentence";
import type { Reading } from "../../reading";

/** Caps the spans that are considered, since relating them pairwise would be slow in a long message. */
const MOST_SPANS = 40;
const LEAST_TO_ALLOW = 0.015;

export const spansOf = (reading: Reading, ...symbols: string[]) =>
  reading.tokens.filter(({ symbol }) => symbols.includes(symbol)).slice(0, MOST_SPANS);

export const namedPlaces = (reading: Reading) =>
  spansOf(reading, "<place>").filter((token) => meaningOf(token, "place")?.candidates.length);

export const likeliestPlace = (token: Token | undefined) => meaningOf(token, "place")?.candidates[0]?.place;

/** The most that any sentence is believed to have one of these intents. */
export const beliefIn = (reading: Reading, ...intents: Intent[]) =>
  Math.max(0, ...reading.sentences.map((sentence) => sentence.belief(...intents)));

/** Whether the learned reader finds an intent likely. Where the words are plain, a far lower belief is enough. */
export const isMeant = (reading: Reading, intent: Intent, isPlain: boolean) =>
  beliefIn(reading, intent) >= (isPlain ? LEAST_TO_ALLOW : BELIEF.likely);

/** Takes tokens away from every later step, which would read them as the trip's own places, dates or hours. */
export function setAside(reading: Reading, tokens: Token[]): void {
  const taken = new Set(tokens);
  reading.claim(
    reading.tokens.flatMap((token, index) =>
      taken.has(token) ? { span: [index, index + 1], meaning: { kind: "used" } } : [],
    ),
  );
}

/** The words on one side of a token, the nearest first, as far as its sentence goes. */
export function wordsBeside(reading: Reading, token: Token, side: "before" | "after", reach = 12): string[] {
  const index = reading.tokens.findIndex(({ end }) => end > token.start);
  const near =
    side === "before"
      ? reading.tokens.slice(Math.max(0, index - reach), index).reverse()
      : reading.tokens.slice(index + 1, index + 1 + reach);
  return near
    .filter(({ sentence }) => sentence === token.sentence)
    .flatMap(({ symbol, words = [] }) =>
      symbol !== "<used>" ? symbol : side === "before" ? words.toReversed() : words,
    );
}

/** Which of some kinds of word comes first among these. */
export function firstCue<Kind extends string>(words: string[], cues: Record<Kind, RegExp>): Kind | undefined {
  const kinds = Object.keys(cues) as Kind[];
  return words.flatMap((word) => kinds.find((kind) => cues[kind].test(word)) ?? [])[0];
}

/** The words of the clause that a token is in, on one side of it. */
export function inClause(words: string[]): string[] {
  const end = words.findIndex((word) => /^(,|\.|but)$/.test(word));
  return end < 0 ? words : words.slice(0, end);
}

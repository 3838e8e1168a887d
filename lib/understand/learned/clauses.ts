import type { Token } from "../grammar/meaning";

/** Reading takes linear time because no sentence is longer than this. */
const MOST_TOKENS = 60;

/** The tokens of each sentence, with the mark that ends it. */
export function sentencesOf(tokens: Token[]): Token[][] {
  const sentences: Token[][] = [];
  for (const [at, token] of tokens.entries()) {
    const last = sentences.at(-1);
    const follows = tokens[at - 1]?.symbol === "." && token.symbol !== ".";
    if (last && !follows && last.length < MOST_TOKENS) last.push(token);
    else sentences.push([token]);
  }
  return sentences;
}

/** The parts of a sentence between commas and joining words. A list of names stays whole. */
export function clausesOf(sentence: Token[]): Token[][] {
  const clauses: Token[][] = [[]];
  for (const [at, token] of sentence.entries()) {
    const isInList = sentence[at - 1]?.meaning && sentence[at - 1]?.symbol === sentence[at + 1]?.symbol;
    if (/^(,|-|and|but|so|because|plus)$/.test(token.symbol) && !isInList) clauses.push([]);
    else clauses.at(-1)?.push(token);
  }
  return clauses.filter((clause) => clause.length > 1 || clause[0]?.meaning);
}

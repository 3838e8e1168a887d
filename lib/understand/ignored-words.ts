import type { Token } from "./grammar/meaning";
import type { Reading } from "./reading";
import { isFiller } from "./words/filler";

const MOST_PHRASES = 8;
/** Filler may stand inside a phrase, as in "tickets to the ballet", but not this much of it. */
const LONGEST_GAP = 2;

const isUnread = ({ symbol, meaning }: Token) =>
  !meaning && /^[\p{L}\d]/u.test(symbol) && !isFiller(symbol) && !/^(1|1th|\p{L})$/u.test(symbol);

/** Whether the clause around a token says something that no rule understood, which may change its meaning. */
export function hasUnreadWords({ tokens }: Reading, index: number): boolean {
  const clause = (near: Token[]) =>
    near.slice(
      0,
      [...near, undefined].findIndex((token) => !token || /^[.,]$/.test(token.symbol)),
    );
  return [
    ...clause(tokens.slice(Math.max(0, index - 8), index).reverse()),
    ...clause(tokens.slice(index, index + 8)),
  ].some(isUnread);
}

/** The traveller's own meaningful words that no rule used, in phrases. */
export function ignoredWords(reading: Reading): string[] {
  const phrases: Token[][] = [];
  let gap = Infinity;
  for (const [index, token] of reading.tokens.entries()) {
    const leftOver = token.meaning
      ? ["clock", "money", "flight"].includes(token.meaning.kind)
      : isUnread(token);
    if (leftOver && !reading.spent.has(token)) {
      const negation = reading.tokens[index - 1];
      if (gap > LONGEST_GAP) phrases.push(negation && /^(no|not)$/.test(negation.symbol) ? [negation] : []);
      phrases.at(-1)?.push(token);
      gap = 0;
    } else gap += token.meaning || /^[.,]$/.test(token.symbol) ? Infinity : 1;
  }
  return [...new Set([...reading.unused, ...phrases.map((phrase) => reading.textOf(phrase))])].slice(
    0,
    MOST_PHRASES,
  );
}

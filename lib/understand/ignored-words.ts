import { stopNamedBy } from "./changes/where/plain-words";
import type { Token } from "./grammar/meaning";
import { cue } from "./grammar/rule";
import type { Reading } from "./reading";
import { isFiller } from "./words/filler";

const MOST_PHRASES = 8;
/** The most filler that is quoted on either side of the words that matter. */
const MOST_CONTEXT = 4;
const JOINS =
  /^(and|but|or|so|then|also|plus|because|please|thanks|to|from|in|on|at|for|of|with|by|the|a|an|my|our|i|we|is|are|[^\p{L}\d].*)$/u;
const OPENS = /^(the|a|an|my|our|i|we)$/;

const isStayedIn = cue("after(^ (stay*|remain*|keep*) (in|at)?) <place> $");

const isUnread = ({ symbol, meaning }: Token) =>
  !meaning && /^[\p{L}\d]/u.test(symbol) && !isFiller(symbol) && !/^(1|1th|\p{L})$/u.test(symbol);

/** One stretch of unclaimed words, cut down to the phrase around those that matter. */
function phraseIn(run: Token[], matters: (token: Token) => boolean): Token[] {
  const [first, last] = [run.findIndex(matters), run.findLastIndex(matters)];
  if (first < 0) return [];
  const isLoose = (at: number) => JOINS.test(run[at]?.symbol ?? "");
  let [start, end] = [
    first > MOST_CONTEXT ? first : 0,
    run.length - last > MOST_CONTEXT ? last : run.length - 1,
  ];
  while (start < first && isLoose(start) && !OPENS.test(run[start]?.symbol ?? "")) start++;
  while (end > last && isLoose(end)) end--;
  return run.slice(start, end + 1);
}

/** The traveller's own meaningful words that no rule used, as whole phrases. */
export function ignoredWords(reading: Reading): string[] {
  const hasTaste = reading.having("like", "dislike").length > 0;
  const isLeftOver = (token: Token) => {
    const { sentence, meaning, role, symbol } = token;
    if (reading.spent.has(token) || sentence?.isQuestion) return false;
    if (stopNamedBy(reading, token, reading.brief) && isStayedIn(reading, reading.tokens.indexOf(token)))
      return false;
    if (meaning)
      return role === "aside" ? /^<(place|area|range|period|money)>$/.test(symbol) : symbol === "<flight>";
    // The other words of a sentence that was understood are only its way of putting things.
    return (
      isUnread(token) &&
      (sentence?.intents ?? []).every((intent) => intent === "plan" || (intent === "likes" && !hasTaste))
    );
  };
  const runs: Token[][] = [[]];
  for (const token of reading.tokens) {
    const divides =
      /^[.,]$/.test(token.symbol) || ((!!token.meaning || reading.spent.has(token)) && !isLeftOver(token));
    if (divides) runs.push([]);
    else runs.at(-1)?.push(token);
  }
  // Of a sentence that asks for nothing, only unused places and times are reported.
  const phrases = runs.flatMap((run) =>
    run[0]?.sentence?.means("none")
      ? run.filter(isLeftOver).map(({ text }) => text)
      : reading.textOf(phraseIn(run, isLeftOver)) || [],
  );
  return [...new Set([...reading.unused, ...phrases])].slice(0, MOST_PHRASES);
}

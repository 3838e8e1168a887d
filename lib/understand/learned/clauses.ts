import type { Token } from "../grammar/meaning";

/** Reading takes linear time because no sentence is longer than this. */
const MOST_TOKENS = 60;

/** "We land late, and please add the zoo" is two sentences in all but its punctuation. */
const opensAnotherRequest = (tokens: Token[], at: number) =>
  tokens[at - 1]?.symbol === "," &&
  tokens[at]?.symbol === "and" &&
  /^(please|also)$/.test(tokens[at + 1]?.symbol ?? "");

/** The tokens of each sentence, with the mark that ends it. */
export function sentencesOf(tokens: Token[]): Token[][] {
  const sentences: Token[][] = [];
  for (const [at, token] of tokens.entries()) {
    const last = sentences.at(-1);
    const follows = tokens[at - 1]?.symbol === "." && token.symbol !== ".";
    if (last && !follows && !opensAnotherRequest(tokens, at) && last.length < MOST_TOKENS) last.push(token);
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

/** The verbs with which a request begins. */
export const BIDDING =
  "add|put|move|drop|remove|skip|swap|replace|change|make|book|get|find|give|fit|keep|take|cancel|stay|sort|arrange|use|plan|include|leave|fly";
const OPENS_A_STATEMENT = new RegExp(`^(i|id|im|we|were|can|could|please|also|no|dont|lets|${BIDDING})$`);
const JOINT = /^(,|\.|and|but|so|plus|also|then)$/;

/** The parts of a sentence that could each stand alone, without the words that join them. */
export function statementsOf(sentence: Token[]): Token[][] {
  const statements: Token[][] = [[]];
  for (const [at, token] of sentence.entries()) {
    const isJoint = JOINT.test(token.symbol);
    const next = sentence.slice(at + 1).find(({ symbol }) => !JOINT.test(symbol));
    const hasSubject = /^(i|we|id|you)$/.test(sentence[at - 1]?.symbol ?? "");
    if (isJoint && !hasSubject && (!next || OPENS_A_STATEMENT.test(next.symbol))) statements.push([]);
    else if (!isJoint || statements.at(-1)?.length) statements.at(-1)?.push(token);
  }
  return statements.filter(({ length }) => length > 0);
}

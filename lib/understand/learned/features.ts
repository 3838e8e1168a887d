import type { Token } from "../grammar/meaning";
import { isCalendarWord, weekdayNumber } from "../words/calendar-words";
import { isFiller } from "../words/filler";
import { CHILD, CHILDREN, COMPANION, COMPANIONS } from "../words/party-words";
import { remembering } from "../words/remembering";
import { type Role, sortOf } from "./labels";
import { WORD_GROUPS } from "./word-groups";

/** Reading takes linear time because no sentence is longer than this. */
const MOST_TOKENS = 60;
const NEGATES = /^(no|not|never|dont|doesnt|didnt|wont|cant|cannot|isnt|arent|wouldnt|without|nothing)$/;
const KIN = new RegExp(`^(${COMPANION}|${COMPANIONS}|parents)$`);
const YOUNG = new RegExp(`^(${CHILD}|${CHILDREN})$`);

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

/** Forms of one word, and words that are alike to a planner, share their evidence. */
const stemOf = remembering((word) => {
  if (/^\d/.test(word))
    return word.endsWith("th") ? "#th" : word === "1" ? "1" : Number(word) < 50 ? "#" : "###";
  if (isCalendarWord(word)) return weekdayNumber(word) ? "weekday" : "month";
  if (word === "<area>") return "<place>";
  return word.startsWith("<") || word.length < 4
    ? word
    : word.replace(/(?<=...)(ing|ed|es|s|e)$/, "").replace(/(?<=..(.))\1$/, "");
});

const GROUPS = new Map([...WORD_GROUPS].map(([word, group]) => [stemOf(word), group]));
const groupOf = (word: string) => GROUPS.get(word) ?? word;

const wordOf = ({ symbol, text }: Token) => (text === "?" ? "?" : stemOf(symbol));

/** The words within a span. Those of a name say nothing of its role. */
function wordsWithin(token: Token): string[] {
  if (/^<(place|area|sight|hotel|name|flight)>$/.test(token.symbol)) return [];
  return (token.words ?? [])
    .slice(0, 8)
    .map((word) => (KIN.test(word) ? "kin" : YOUNG.test(word) ? "young" : stemOf(word)));
}

/** Each feature counts once in general, and once for this stage of the conversation. */
const staged = (features: string[], hasTrip: boolean) =>
  features.map((feature) => `${Number(hasTrip)}${feature}`);

export function intentFeatures(sentence: Token[], hasTrip: boolean): string[] {
  const words = ["^", ...sentence.map(wordOf).filter((word) => word !== "." && word !== "the"), "$"];
  const singles = [
    ...words,
    ...sentence.flatMap((token) => wordsWithin(token).map((word) => `${token.symbol}${word}`)),
  ];
  const features = [...singles, ...staged(singles, hasTrip)];
  // A word of substance says more than the frame around it, and so counts three times.
  const substance = sentence.filter(({ symbol, meaning }) => !meaning && !isFiller(symbol)).map(wordOf);
  features.push(...substance.flatMap((word) => [`+${word}`, `++${groupOf(word)}`]));
  let negatedUntil = 0;
  for (const [at, word] of words.entries()) {
    const [second, third, fourth] = words.slice(at + 1, at + 4);
    if (second) features.push(`${word} ${second}`);
    if (third) features.push(`${word} ${second} ${third}`, `${word}~${third}`);
    if (fourth) features.push(`${word}~${fourth}`);
    if (word.length > 4 && !word.startsWith("<")) features.push(`${word.slice(0, 4)}-`);
    if (/^(,|but|so)$/.test(word)) negatedUntil = 0;
    if (at < negatedUntil) features.push(`!${word}`);
    if (NEGATES.test(word)) negatedUntil = at + 6;
  }
  // Which kinds of word and of value come together, however far apart.
  const groups = words.map(groupOf);
  const telling = [...new Set(groups.filter((word) => /^[A-Z<]/.test(word)))].slice(0, 12);
  for (const [at, group] of telling.entries())
    features.push(
      group,
      ...staged([group], hasTrip),
      ...telling.slice(at + 1).map((other) => `${group}&${other}`),
    );
  features.push(...groups.slice(1).map((group, at) => `${groups[at]} ${group}`));
  return features;
}

/** What the message has shown before a span: the roles so far, in order. */
export type Earlier = { token: Token; role: Role }[];

export function roleFeatures(sentence: Token[], index: number, earlier: Earlier, hasTrip: boolean): string[] {
  const token = sentence[index];
  if (!token) return [];
  const side = (tokens: Token[]) => tokens.map(wordOf).filter((word) => word !== "the");
  const [left, right] = [side(sentence.slice(0, index)).reverse(), side(sentence.slice(index + 1))];
  const [l1 = "^", l2 = "^", l3 = "^"] = left;
  const [r1 = "$", r2 = "$", r3 = "$"] = right.filter((word, at) => word !== "." || at < right.length - 1);
  const [g1, g2, g3, h1, h2] = [l1, l2, l3, r1, r2].map(groupOf);
  const isGroup = (word: string) => /^[A-Z<]/.test(word);
  const [groupsLeft, groupsRight] = [left, right].map((words) => words.map(groupOf).filter(isGroup));
  const own = [wordOf(token), ...wordsWithin(token).flatMap((word) => [word, groupOf(word)])];
  const sort = sortOf(token);
  const peers = earlier.filter((other) => sortOf(other.token) === sort);
  const peer = peers.at(-1);
  const gap = peer ? index - sentence.indexOf(peer.token) : 0;
  const link =
    peer && gap <= Math.min(index, 4) ? side(sentence.slice(index - gap + 1, index)).join(" ") : "…";
  const neighbour = earlier.findLast((other) => other.role !== "aside" && sentence.includes(other.token));
  const near = [
    "bias",
    ...own.flatMap((word) => [`=${word}`, `${l1}=${word}`, `=${word} ${r1}`]),
    `=${own.join(" ")}`,
    ...[l1, `${l2} ${l1}`, `${l3} ${l2} ${l1}`, `${l2} _`, `${l3} ${l2} _`].map((words) => `${words} *`),
    ...[r1, `${r1} ${r2}`, `${r1} ${r2} ${r3}`, `_ ${r2}`].map((words) => `* ${words}`),
    `${l1} * ${r1}`,
    `${l1} * ${r1} ${r2}`,
    `last:${peer?.role} ${link}`,

    `beside:${neighbour?.role}`,
    `beside:${neighbour?.role} ${l1}`,
    ...peers.flatMap(({ role }) => (role === "aside" ? [] : [`had:${role}`, `had:${role} ${l1}`])),
    `${g1} *`,
    `${g2} ${g1} *`,
    `${g3} ${g2} ${g1} *`,
    `* ${h1}`,
    `* ${h1} ${h2}`,
    ...(token.hyphenated ? ["-*"] : []),
    ...(sentence[index + 1]?.hyphenated ? ["*-"] : []),
    ...left.slice(0, 4).map((word) => `${word}<`),
    ...right.slice(0, 4).map((word) => `>${word}`),
  ];
  const far = [
    ...left.slice(0, 9).flatMap((word, at) => [`${word}<<`, `${left[at + 1] ?? "^"} ${word}<<`]),
    ...right.slice(0, 9).flatMap((word, at) => [`>>${word}`, `>>${word} ${right[at + 1] ?? "$"}`]),
    ...[...left, ...right].map((word) => `~${word}`),
    ...(groupsLeft ?? [])
      .slice(0, 5)
      .flatMap((group, at, all) => [`${group}<<`, `${group}..${l1} *`, `${all[at + 1]}&${group}<<`]),
    ...(groupsRight ?? []).slice(0, 5).map((group) => `>>${group}`),
    `${groupsLeft?.[0]}<`,
    `>${groupsRight?.[0]}`,
    `${groupsLeft?.[0]}<>${groupsRight?.[0]}`,
    ...left.slice(1, 6).map((word) => `${word}..${l1} *`),
  ];
  return [...near, ...staged(near, hasTrip), ...far];
}

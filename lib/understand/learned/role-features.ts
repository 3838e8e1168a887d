import type { Token } from "../grammar/meaning";
import { type Role, sortOf } from "./labels";
import { groupOf, isGroup, isPast, wordOf, wordsWithin } from "./stems";

/** A span with its role. */
export type Cast = { token: Token; role: Role };

/** How many tokens on either side are searched for spans of the same sort. */
const REACH = 60;
/** A sentence shorter than this leans on the ones around it. */
const SHORT = 8;
const BELIEF_STEPS = [0.05, 0.12, 0.25, 0.4, 0.6, 0.8];

const wordsOf = (tokens: Token[]) => tokens.map(wordOf).filter((word) => word !== "the");
const groupsOf = (tokens: Token[]) => wordsOf(tokens).map(groupOf);

/** Each of these counts once in general, and once for this stage of the conversation. */
const staged = (features: string[], hasTrip: boolean) =>
  features.concat(features.map((feature) => Number(hasTrip) + feature));

function neighbourFeatures(token: Token, left: string[], right: string[]): string[] {
  const [l1 = "^", l2 = "^", l3 = "^"] = left;
  const [r1 = "$", r2 = "$", r3 = "$"] = right.at(-1) === "." ? right.slice(0, -1) : right;
  const [g1, g2, g3, h1, h2] = [l1, l2, l3, r1, r2].map(groupOf);
  const within = wordsWithin(token);
  const features = [
    "bias",
    `=${[wordOf(token), ...within].join(" ")}`,
    `${l1} * ${r1}`,
    `${l1} * ${r1} ${r2}`,
  ];
  for (const word of [wordOf(token), ...within, ...within.map(groupOf)])
    features.push(`=${word}`, `${l1}=${word}`, `=${word} ${r1}`);
  for (const words of [l1, `${l2} ${l1}`, `${l3} ${l2} ${l1}`, `${l2} _`, `${l3} ${l2} _`])
    features.push(`${words} *`);
  for (const words of [r1, `${r1} ${r2}`, `${r1} ${r2} ${r3}`, `_ ${r2}`]) features.push(`* ${words}`);
  features.push(`${g1} *`, `${g2} ${g1} *`, `${g3} ${g2} ${g1} *`, `* ${h1}`, `* ${h1} ${h2}`);
  for (const word of left.slice(0, 4)) features.push(`${word}<`);
  for (const word of right.slice(0, 4)) features.push(`>${word}`);
  return features;
}

function sentenceFeatures(left: string[], right: string[]): string[] {
  const [before = [], after = []] = [left, right].map((words) => words.map(groupOf).filter(isGroup));
  const l1 = left[0] ?? "^";
  const features = [`${before[0]}<`, `>${after[0]}`, `${before[0]}<>${after[0]}`];
  for (const word of left.concat(right)) features.push(`~${word}`);
  for (const [at, word] of left.slice(0, 9).entries())
    features.push(`${word}<<`, `${left[at + 1] ?? "^"} ${word}<<`);
  for (const [at, word] of right.slice(0, 9).entries())
    features.push(`>>${word}`, `>>${word} ${right[at + 1] ?? "$"}`);
  for (const [at, group] of before.slice(0, 5).entries())
    features.push(`${group}<<`, `${group}..${l1} *`, `${before[at + 1]}&${group}<<`);
  for (const group of after.slice(0, 5)) features.push(`>>${group}`);
  for (const word of left.slice(1, 6)) features.push(`${word}..${l1} *`);
  return features;
}

/** How the spans of the same sort are led up to: before "going to Denver", a bare "Raleigh" is the origin. */
function peerFeatures(message: Token[], index: number, token: Token, hasTrip: boolean): string[] {
  const peers: number[] = [];
  for (let at = Math.max(0, index - REACH); at < Math.min(message.length, index + REACH); at++)
    if (sortOf(message[at] ?? token) === sortOf(token)) peers.push(at);
  const leadTo = (at: number) => wordsOf(message.slice(Math.max(0, at - 2), at)).at(-1) ?? "^";
  const later = peers.filter((at) => at > index).slice(0, 3);
  const features = [
    `peer:${Math.min(3, peers.indexOf(index))}/${Math.min(4, peers.length)}`,
    ...peers
      .filter((at) => at < index)
      .slice(-3)
      .map((at) => `prev:${leadTo(at)}`),
    ...later.map((at) => `next:${leadTo(at)}`),
  ].map((feature) => Number(hasTrip) + feature);
  const [next = Infinity] = later;
  const link = next - index < 4 ? wordsOf(message.slice(index + 1, next)).join(" ") : "…";
  return [...features, ...features.map((feature) => `${feature} ${leadTo(index)}`), `link:${link}`];
}

const tenseFeatures = (sentence: Token[], index: number) =>
  sentence.flatMap((token, at) => {
    if (!isPast(token)) return [];
    const distance = Math.max(-5, Math.min(5, at - index));
    return [`past${Math.sign(distance)}`, `past${distance}`, `past:${token.symbol}${at < index}`];
  });

/** What else its sentence holds, and where that stands in the message. A follow-up's wish may come in the next one. */
function settingFeatures(
  message: Token[],
  [start, end]: [number, number],
  index: number,
  hasTrip: boolean,
): string[] {
  const others = [...message.slice(start, index), ...message.slice(index + 1, end)];
  const place = `at:${start > 0}${end < message.length}`;
  return [
    place,
    place + wordsOf(message.slice(start, index)).at(-1),
    `size:${Math.min(6, Math.round(Math.log2(message.length)))}`,
    ...others.flatMap((other) => sortOf(other) ?? []).map((sort) => `with:${sort}`),
    ...groupsOf(others).map((group) => `~${group}`),
    ...groupsOf(hasTrip ? message.slice(end, end + 10) : []).map((group) => `after:${group}`),
  ].map((feature) => Number(hasTrip) + feature);
}

/** What the words say of the span at `index`, in the sentence that runs from `start` to `end`. */
export function roleFeatures(
  message: Token[],
  [start, end]: [number, number],
  index: number,
  hasTrip: boolean,
): string[] {
  const token = message[index];
  if (!token) return [];
  const [left, right] = [
    wordsOf(message.slice(start, index)).reverse(),
    wordsOf(message.slice(index + 1, end)),
  ];
  const near = neighbourFeatures(token, left, right);
  if (token.hyphenated) near.push("-*");
  if (message[index + 1]?.hyphenated) near.push("*-");
  const features = staged(near, hasTrip).concat(
    sentenceFeatures(left, right),
    tenseFeatures(message.slice(start, end), index - start),
    peerFeatures(message, index, token, hasTrip),
    settingFeatures(message, [start, end], index, hasTrip),
  );
  if (end - start >= SHORT) return features;
  return features.concat(
    groupsOf(message.slice(Math.max(0, start - 10), start)).map((group) => `earlier:${group}`),
    groupsOf(message.slice(end, end + 10)).map((group) => `later:${group}`),
  );
}

/** What the roles of the spans before it say of a sentence's span. */
export function historyFeatures(
  sentence: Token[],
  token: Token,
  earlier: Cast[],
  hasTrip: boolean,
): string[] {
  const index = sentence.indexOf(token);
  const l1 = wordsOf(sentence.slice(Math.max(0, index - 2), index)).at(-1) ?? "^";
  const peers = earlier.filter((other) => sortOf(other.token) === sortOf(token));
  const peer = peers.at(-1);
  const from = peer ? sentence.indexOf(peer.token) : -1;
  const link = from >= 0 && index - from <= 4 ? wordsOf(sentence.slice(from + 1, index)).join(" ") : "…";
  const neighbour = earlier.findLast((other) => other.role !== "aside" && sentence.includes(other.token));
  const features = [
    `last:${peer?.role} ${link}`,
    `beside:${neighbour?.role}`,
    `beside:${neighbour?.role} ${l1}`,
  ];
  for (const { role } of peers) if (role !== "aside") features.push(`had:${role}`, `had:${role} ${l1}`);
  return staged(features, hasTrip);
}

/** What its sentence is believed to be doing. A stronger belief has more features. */
export function beliefFeatures(beliefs: Map<string, number>, hasTrip: boolean): string[] {
  const features: string[] = [];
  for (const [intent, belief] of beliefs)
    for (const least of BELIEF_STEPS)
      if (belief >= least) features.push(`${Number(hasTrip)}${intent}>${least}`);
  return features;
}

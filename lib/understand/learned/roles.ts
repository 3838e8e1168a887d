import type { Token } from "../grammar/meaning";
import type { Reading } from "../reading";
import { hashOf, scoresOf, softmax } from "./classifier";
import { type Role, sortOf } from "./labels";
import { models } from "./models";
import { beliefFeatures, type Cast, historyFeatures, roleFeatures } from "./role-features";
import { oddsAlone, oddsTogether } from "./role-odds";
import type { Sentence } from "./sentence";

/** One way to give a sentence's spans their roles. */
export type Casting = { casts: Cast[]; odds: number };

/** How many castings are weighed, divided by the number of sentences, so that a long message reads in proportion. */
const CASTINGS = 240;
const MOST_CASTINGS = 24;
/** A casting that is this much less likely than the best is given up. */
const LEAST_ODDS = 0.002;

function likeliest(castings: Casting[], most: number): Casting[] {
  const sorted = castings.toSorted((a, b) => b.odds - a.odds).slice(0, most);
  return sorted.filter(({ odds }) => odds >= (sorted[0]?.odds ?? 0) * LEAST_ODDS);
}

function sharesOf(castings: Casting[], at: number): Map<Role, number> {
  const total = castings.reduce((sum, { odds }) => sum + odds, 0);
  const shares = new Map<Role, number>();
  for (const { casts, odds } of castings) {
    const role = casts[at]?.role ?? "aside";
    shares.set(role, (shares.get(role) ?? 0) + odds / total);
  }
  return shares;
}

/**
 * The likeliest ways to give the spans of a sentence their roles, by a beam search, so that a plain span can overturn the reading of an
 * unclear one before it.
 */
export function castingsOf(
  reading: Reading,
  { tokens, start, sentence }: { tokens: Token[]; start: number; sentence: Sentence },
  earlier: Cast[],
  isSupposed: boolean,
): Casting[] {
  const hasTrip = !!reading.trip;
  const most = Math.min(MOST_CASTINGS, Math.ceil(CASTINGS / reading.sentences.length));
  const byIntents = beliefFeatures(sentence.beliefs, hasTrip);
  // The sentences of a first message are weighed together afterwards, so none builds on a guess at another.
  const history = hasTrip ? earlier : [];
  let castings: Casting[] = [{ casts: [], odds: 1 }];
  for (const [at, token] of tokens.entries()) {
    const sort = sortOf(token);
    if (!sort) continue;
    const model = models()[sort];
    const roles = model.labels as Role[];
    const odds = roles.map(oddsAlone(reading, { token, index: start + at }, sentence, isSupposed));
    const features = roleFeatures(reading.tokens, [start, start + tokens.length], start + at, hasTrip);
    const byWords = scoresOf(model, features.concat(byIntents).map(hashOf));
    const extended = castings.flatMap((casting) => {
      const shares = scoresOf(
        model,
        historyFeatures(tokens, token, [...history, ...casting.casts], hasTrip).map(hashOf),
      ).map((score, label) => score + (byWords[label] ?? 0) + Math.log(odds[label] ?? 1));
      softmax(shares);
      return roles.map((role, label) => ({
        casts: [...casting.casts, { token, role }],
        odds: casting.odds * (shares[label] ?? 0),
      }));
    });
    castings = likeliest(extended, most);
  }
  return likeliest(
    castings.map(({ casts, odds }) => ({
      casts,
      odds: odds * oddsTogether(reading, sentence, casts, earlier),
    })),
    most,
  );
}

/** Gives a sentence's spans the roles of the casting that gets most of them right, each with its share of belief and its rival. */
export function castRoles(castings: Casting[]): void {
  const weighed = castings.toSorted((a, b) => b.odds - a.odds);
  const shares = weighed[0]?.casts.map((_, at) => sharesOf(weighed, at)) ?? [];
  const rightIn = ({ casts }: Casting) =>
    casts.reduce((sum, { role }, at) => sum + (shares[at]?.get(role) ?? 0), 0);
  const casts = weighed.toSorted((a, b) => rightIn(b) - rightIn(a))[0]?.casts ?? [];
  for (const [at, { token, role }] of casts.entries()) {
    const roles = shares[at];
    const rival = weighed.find((other) => other.casts[at]?.role !== role)?.casts;
    Object.assign(token, { role, roles, share: roles?.get(role), rival });
  }
}

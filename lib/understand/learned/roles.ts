import type { Token } from "../grammar/meaning";
import type { Reading } from "../reading";
import { hashOf, scoresOf, softmax } from "./classifier";
import { type Role, sortOf } from "./labels";
import { models } from "./models";
import { type Cast, historyFeatures, roleFeatures } from "./role-features";
import { oddsAlone, oddsTogether } from "./role-odds";
import type { Sentence } from "./sentence";

/** One way to give a sentence's spans their roles. */
type Casting = { casts: Cast[]; odds: number };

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
 * Gives the spans of a sentence their roles, by a beam search, so that a plain span can overturn the reading of an
 * unclear one before it. Returns them.
 */
export function castRoles(
  reading: Reading,
  { tokens, start, sentence }: { tokens: Token[]; start: number; sentence: Sentence },
  earlier: Cast[],
  isSupposed: boolean,
): Cast[] {
  const hasTrip = !!reading.trip;
  const most = Math.min(MOST_CASTINGS, Math.ceil(CASTINGS / reading.sentences.length));
  let castings: Casting[] = [{ casts: [], odds: 1 }];
  for (const [at, token] of tokens.entries()) {
    const sort = sortOf(token);
    if (!sort) continue;
    const model = models()[sort];
    const roles = model.labels as Role[];
    const odds = roles.map(oddsAlone(reading, { token, index: start + at }, sentence, isSupposed));
    const byWords = scoresOf(
      model,
      roleFeatures(reading.tokens, [start, start + tokens.length], start + at, hasTrip).map(hashOf),
    );
    const extended = castings.flatMap((casting) => {
      const shares = scoresOf(
        model,
        historyFeatures(tokens, token, [...earlier, ...casting.casts], hasTrip).map(hashOf),
      ).map((score, label) => score + (byWords[label] ?? 0) + Math.log(odds[label] ?? 1));
      softmax(shares);
      return roles.map((role, label) => ({
        casts: [...casting.casts, { token, role }],
        odds: casting.odds * (shares[label] ?? 0),
      }));
    });
    castings = likeliest(extended, most);
  }
  const weighed = likeliest(
    castings.map(({ casts, odds }) => ({
      casts,
      odds: odds * oddsTogether(reading, sentence, casts, earlier),
    })),
    most,
  );
  const casts = weighed[0]?.casts ?? [];
  for (const [at, { token, role }] of casts.entries()) {
    const roles = sharesOf(weighed, at);
    const rival = weighed.find((other) => other.casts[at]?.role !== role)?.casts;
    Object.assign(token, { role, roles, share: roles.get(role), rival });
  }
  return casts;
}

import type { Rule } from "../grammar/rule";
import type { Intent } from "../learned/labels";
import { BELIEF } from "../learned/sentence";
import type { NamedSpot } from "../reading";

/** The spots that stand in the same sentence as this one. */
export const beside = <Other extends NamedSpot>({ token }: NamedSpot, others: Other[]) =>
  others.filter((other) => other.token.sentence === token.sentence);

/**
 * The one of `others` that a spot goes with, in its own sentence: "Rome 3 nights, Venice 2", "Louvre on Monday, Orsay on
 * Friday". Where there are as many of each, they pair off in order. Otherwise the nearest does.
 */
export function partnerOf<Other extends NamedSpot>(
  spot: NamedSpot,
  peers: NamedSpot[],
  others: Other[],
): Other | undefined {
  const [own, candidates] = [beside(spot, peers), beside(spot, others)];
  if (own.length === candidates.length) return candidates[own.findIndex(({ index }) => index === spot.index)];
  // Of two that are as near, the later one wins: "3 nights in Rome".
  const distance = ({ index }: NamedSpot) => Math.abs(index - spot.index - 0.6);
  return candidates.toSorted((a, b) => distance(a) - distance(b))[0];
}

/** A rule that acts only where the learned reader allows that its sentence has one of these intents. */
export function agreeing(intents: Intent[], rules: Rule[]): Rule[] {
  return rules.map(({ regexFor, action }) => ({
    regexFor,
    action(match, reading) {
      const sentence = match.tokens()[0]?.sentence;
      if (!sentence || sentence.isQuestion) return false;
      // A first message gives its wishes in passing, among the places and dates.
      const isInRequest = !reading.trip && sentence.belief("none") < BELIEF.sure;
      return (isInRequest || sentence.mayMean(...intents)) && action(match, reading);
    },
  }));
}

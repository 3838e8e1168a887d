import { hashOf, type Weights } from "@/lib/understand/learned/classifier";
import { intentFeatures } from "@/lib/understand/learned/intent-features";
import { type Sort, sortOf } from "@/lib/understand/learned/labels";
import {
  beliefFeatures,
  type Cast,
  historyFeatures,
  roleFeatures,
} from "@/lib/understand/learned/role-features";
import { type Case, fit } from "./fit";
import type { Lesson } from "./lessons";
import type { Stretch } from "./parse-example";

type Guesses = Map<Stretch, Map<string, number>>;

function roleCases(lessons: Lesson[], guesses: Guesses): Map<Sort, Case[]> {
  const cases = new Map<Sort, Case[]>();
  for (const { tokens, hasTrip, sentences } of lessons) {
    let earlier: Cast[] = [];
    for (const stretch of sentences) {
      const { start, end } = stretch;
      const sentence = tokens.slice(start, end);
      const byIntents = beliefFeatures(guesses.get(stretch) ?? new Map(), hasTrip);
      if (!hasTrip) earlier = [];
      for (const [at, token] of sentence.entries()) {
        const [sort, role] = [sortOf(token), token.role];
        if (!sort || !role) continue;
        const features = roleFeatures(tokens, [start, end], start + at, hasTrip)
          .concat(byIntents, historyFeatures(sentence, token, earlier, hasTrip))
          .map(hashOf);
        if (!cases.has(sort)) cases.set(sort, []);
        cases.get(sort)?.push({ features, labels: [role] });
        earlier.push({ token, role });
      }
    }
  }
  return cases;
}

/**
 * One classifier for the intents, and one for the roles of each sort of span. The roles learn from what the first
 * guessed of each sentence before it had seen it, and so learn how far to trust it on new words.
 */
export function train(lessons: Lesson[]): Record<string, Weights> {
  const guesses: Guesses = new Map();
  const intentCases = lessons.flatMap(({ tokens, hasTrip, sentences, clauses }) =>
    [...sentences, ...clauses].map((stretch): Case => ({
      features: intentFeatures(tokens, stretch.start, stretch.end, hasTrip).map(hashOf),
      labels: stretch.labels,
      onFirstSight: (guess) => guesses.set(stretch, guess),
    })),
  );
  const intent = fit(intentCases, false);
  const roles = [...roleCases(lessons, guesses)].map(([sort, cases]) => [sort, fit(cases, true)] as const);
  return { intent, ...Object.fromEntries(roles) };
}

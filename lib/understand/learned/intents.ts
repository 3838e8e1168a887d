import type { Token } from "../grammar/meaning";
import type { Reading } from "../reading";
import { hashOf, scoresOf, sigmoid } from "./classifier";
import { clausesOf } from "./clauses";
import { intentFeatures } from "./intent-features";
import type { Intent } from "./labels";
import { models } from "./models";
import { isPutAsAQuestion, isPutAsASupposition, PLAIN_CUE_ODDS } from "./plain-cues";

/** A clause by itself may have lost the words that negate it, so it counts for less. */
const CLAUSE_WEIGHT = 0.75;
/** A fragment such as "no" or "sorry" is easily taken for one of these. */
const NEEDS_WHOLE_SENTENCE = /^(none|yes|no|undo|redo|new_trip|unhappy|fix|approval|somewhere|one_way)$/;

function beliefsIn(reading: Reading, start: number, length: number, isAsked: boolean): Map<Intent, number> {
  const model = models().intent;
  const { labels } = model;
  const hasTrip = !!reading.trip;
  const isUnlikely = (at: number) => isAsked && hasTrip && !/^(ask_|what_if)/.test(labels[at] ?? "");
  const beliefs = scoresOf(
    model,
    intentFeatures(reading.tokens, start, start + length, hasTrip).map(hashOf),
  ).map((score, at) => sigmoid(score - (isUnlikely(at) ? Math.log(PLAIN_CUE_ODDS) : 0)));
  // A sentence means something, so where nothing stands out, the likeliest meanings gain.
  const sum = beliefs.reduce((all, belief) => all + belief);
  const total = Math.min(1, sum) ** 0.5;
  return new Map(labels.map((label, at) => [label as Intent, (beliefs[at] ?? 0) / total]));
}

/** How strongly the sentence that begins at `start` is believed to have each intent. */
export function intentsIn(reading: Reading, sentence: Token[], start: number): Map<Intent, number> {
  const isAsked = isPutAsAQuestion(reading, start);
  const whole = beliefsIn(reading, start, sentence.length, isAsked);
  // A wish may be lost among the other words of a long sentence, so each clause is heard by itself too.
  const clauses = clausesOf(sentence);
  const weight = CLAUSE_WEIGHT * (1 - (whole.get("none") ?? 0)) * (1 - (whole.get("what_if") ?? 0));
  for (const [at, clause] of clauses.length > 1 ? clauses.entries() : []) {
    const offset = sentence.findIndex((token) => token === clause[0]);
    for (const [intent, belief] of beliefsIn(reading, start + offset, clause.length, isAsked && at === 0))
      if (!NEEDS_WHOLE_SENTENCE.test(intent))
        whole.set(intent, Math.max(whole.get(intent) ?? 0, belief * weight));
  }
  if (reading.trip && isPutAsASupposition(reading, start))
    whole.set("what_if", Math.min(1, (whole.get("what_if") ?? 0) * PLAIN_CUE_ODDS));
  return whole;
}

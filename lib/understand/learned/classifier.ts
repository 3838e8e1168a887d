/** A linear classifier over named features. Each feature lists the labels that it bears on, in turn with its weights. */
export type Weights = { labels: string[]; features: Record<string, number[]> };

/** Weights are stored as whole hundredths. */
export const SCALE = 100;

export const sigmoid = (score: number) => 1 / (1 + Math.exp(-score));

/** Turns scores into shares of one, in place. */
export function softmax(scores: Float64Array): void {
  const highest = Math.max(...scores);
  let total = 0;
  for (let at = 0; at < scores.length; at++) total += scores[at] = Math.exp((scores[at] ?? 0) - highest);
  for (let at = 0; at < scores.length; at++) scores[at] = (scores[at] ?? 0) / total;
}

export function scoresOf({ labels, features }: Weights, present: Iterable<string>): Float64Array {
  const scores = new Float64Array(labels.length);
  for (const feature of present) {
    const weights = Object.hasOwn(features, feature) ? (features[feature] ?? []) : [];
    for (let at = 0; at < weights.length; at += 2) {
      const label = weights[at] ?? 0;
      scores[label] = (scores[label] ?? 0) + (weights[at + 1] ?? 0) / SCALE;
    }
  }
  return scores;
}

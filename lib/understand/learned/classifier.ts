/**
 * A linear classifier over named features, laid out so that loading it parses nothing. `hashes` is a hash table of the
 * features' names, and `entries[starts[slot]]` onwards has each label that one bears on, in turn with its weight.
 */
export type Weights = { labels: string[]; hashes: Uint32Array; starts: Uint32Array; entries: Int16Array };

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

/** FNV-1a, cut to the 30 bits that V8 holds without allocating, and never 0, which marks an empty slot. */
export function hashOf(name: string): number {
  let hash = 2166136261;
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash ^ name.charCodeAt(at), 16777619);
  return hash >>> 2 || 1;
}

/** The slot that holds this hash, or the empty one where it belongs. */
export function slotOf(hashes: Uint32Array, hash: number): number {
  let slot = hash % hashes.length;
  while (hashes[slot] !== 0 && hashes[slot] !== hash) slot = (slot + 1) % hashes.length;
  return slot;
}

/** Each label's score, for features that are hashed. */
export function scoresOf({ labels, hashes, starts, entries }: Weights, features: number[]): Float64Array {
  const scores = new Float64Array(labels.length);
  const slots = new Set(features.map((feature) => slotOf(hashes, feature)));
  for (const slot of slots) {
    for (let at = starts[slot] ?? 0; at < (starts[slot + 1] ?? 0); at += 2) {
      const label = entries[at] ?? 0;
      scores[label] = (scores[label] ?? 0) + (entries[at + 1] ?? 0) / SCALE;
    }
  }
  return scores;
}

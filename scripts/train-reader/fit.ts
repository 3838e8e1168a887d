import { SCALE, sigmoid, slotOf, softmax, type Weights } from "@/lib/understand/learned/classifier";

/** Its features are hashed. */
export type Case = { features: number[]; labels: string[] };

const EPOCHS = 5;
/** It shrinks to nothing, so that the last few cases do not sway the weights. Labels that compete need less. */
const FIRST_STEP = { independent: 0.21, exclusive: 0.14 };
/** Hiding features at random makes every word of an example carry weight, and not only its most telling one. */
const DROPOUT = 0.3;
/** Smaller errors are not learnt from, which saves most of the work and keeps the weights sparse. */
const LEAST_ERROR = 0.01;
const LEAST_WEIGHT = 0.04;

/** A fixed sequence, so that the same examples always give the same weights. */
function seededRandom(): () => number {
  let state = 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

function tableOf(features: Map<number, number[]>): Omit<Weights, "labels"> {
  const hashes = new Uint32Array(features.size * 2 + 1);
  for (const hash of features.keys()) hashes[slotOf(hashes, hash)] = hash;
  const entries: number[] = [];
  const starts = Uint32Array.from([
    0,
    ...Array.from(hashes, (hash) => entries.push(...(features.get(hash) ?? []))),
  ]);
  return { hashes, starts, entries: Int16Array.from(entries) };
}

/** Logistic regression by AdaGrad. `exclusive`: each case has one label, and the labels compete. */
export function fit(cases: Case[], exclusive: boolean): Weights {
  const labels = [...new Set(cases.flatMap((each) => each.labels))].sort();
  const hashed = cases.map(({ features }) => [...new Set(features)]);
  const counts = new Map<number, number>();
  for (const hashes of hashed) for (const hash of hashes) counts.set(hash, (counts.get(hash) ?? 0) + 1);
  // A feature that only one case has could teach nothing but that case.
  const known = [...counts.keys()].filter((hash) => (counts.get(hash) ?? 0) > 1);
  const rowOf = new Map(known.map((hash, at) => [hash, at * labels.length]));
  const encoded = cases.map((each, at) => ({
    rows: hashed[at]?.map((hash) => rowOf.get(hash) ?? -1).filter((row) => row >= 0) ?? [],
    wanted: each.labels.map((label) => labels.indexOf(label)),
  }));

  const weights = new Float32Array(known.length * labels.length);
  const squares = new Float32Array(weights.length).fill(0.2);
  const errors = new Float64Array(labels.length);
  const random = seededRandom();
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const shuffled = encoded.map((each) => ({ each, key: random() })).sort((a, b) => a.key - b.key);
    for (const [at, { each }] of shuffled.entries()) {
      const step =
        FIRST_STEP[exclusive ? "exclusive" : "independent"] * (1 - (epoch + at / cases.length) / EPOCHS);
      const rows = each.rows.filter(() => random() > DROPOUT);
      errors.fill(0);
      for (const row of rows)
        for (let label = 0; label < errors.length; label++)
          errors[label] = (errors[label] ?? 0) + (weights[row + label] ?? 0);
      if (exclusive) softmax(errors);
      for (let label = 0; label < errors.length; label++) {
        const score = errors[label] ?? 0;
        const error = (exclusive ? score : sigmoid(score)) - Number(each.wanted.includes(label));
        if (Math.abs(error) < LEAST_ERROR) continue;
        for (const row of rows) {
          const square = (squares[row + label] = (squares[row + label] ?? 0) + error * error);
          weights[row + label] = (weights[row + label] ?? 0) - (step * error) / Math.sqrt(square);
        }
      }
    }
  }

  const features = new Map<number, number[]>();
  for (const [hash, row] of rowOf) {
    const kept: number[] = [];
    for (let label = 0; label < labels.length; label++) {
      // In use, no feature is hidden.
      const weight = (weights[row + label] ?? 0) * (1 - DROPOUT);
      if (Math.abs(weight) >= LEAST_WEIGHT) kept.push(label, Math.round(weight * SCALE));
    }
    if (kept.length > 0) features.set(hash, kept);
  }
  return { labels, ...tableOf(features) };
}

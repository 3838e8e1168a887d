import { SCALE, sigmoid, slotOf, softmax, type Weights } from "@/lib/understand/learned/classifier";

export type Case = {
  /** Hashed. */
  features: number[];
  labels: string[];
  /** Is told which labels were thought possible for the case, before anything was learnt from it. */
  onFirstSight?: (guess: Map<string, number>) => void;
};

/**
 * The first step shrinks to nothing, so that the last few cases do not sway the weights. Labels that compete are few, so
 * they can be given longer, and keep smaller weights, at little cost in time and size.
 */
const SETTINGS = {
  independent: { epochs: 5, firstStep: 0.21, leastWeight: 0.055 },
  exclusive: { epochs: 7, firstStep: 0.13, leastWeight: 0.02 },
};
/** Hiding features at random makes every word of an example carry weight, and not only its most telling one. */
const DROPOUT = 0.3;
/** Smaller errors are not learnt from, which saves most of the work and keeps the weights sparse. */
const LEAST_ERROR = 0.01;
const LEAST_SCORE = Math.log(LEAST_ERROR);

/** A fixed sequence, so that the same examples always give the same weights. */
function seededRandom(): () => number {
  let state = 1;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) | 0) / 2 ** 32 + 0.5;
}

function tableOf(features: Map<number, number[]>): Omit<Weights, "labels"> {
  const hashes = new Uint32Array(Math.ceil(features.size * 1.5) + 1);
  for (const hash of features.keys()) hashes[slotOf(hashes, hash)] = hash;
  const entries: number[] = [];
  const starts = Uint32Array.from([
    0,
    ...Array.from(hashes, (hash) => entries.push(...(features.get(hash) ?? []))),
  ]);
  return { hashes, starts, entries: Int16Array.from(entries) };
}

/** Numbers the features, and gives each case as their numbers. One that only one case has could teach nothing but that case. */
function numbered(cases: Case[]): { known: number[]; numbers: number[][] } {
  const seen = new Map<number, { count: number; lastCase: number; number: number }>();
  const known: number[] = [];
  const entries = cases.map(({ features }, at) => {
    const own = [];
    for (const hash of features) {
      let entry = seen.get(hash);
      if (!entry) seen.set(hash, (entry = { count: 0, lastCase: -1, number: -1 }));
      if (entry.lastCase === at) continue;
      entry.lastCase = at;
      if (++entry.count === 2) entry.number = known.push(hash) - 1;
      own.push(entry);
    }
    return own;
  });
  return {
    known,
    numbers: entries.map((own) => own.map(({ number }) => number).filter((number) => number >= 0)),
  };
}

/** Adds up these rows of the weights. Four at a time take half as long, and row 0 is left empty to make up the four. */
function sumRows(weights: Float32Array, rows: number[], sums: Float64Array): void {
  sums.fill(0);
  for (let at = 0; at < rows.length; at += 4) {
    const a = rows[at] ?? 0,
      b = rows[at + 1] ?? 0,
      c = rows[at + 2] ?? 0,
      d = rows[at + 3] ?? 0;
    for (let label = 0; label < sums.length; label++)
      sums[label] =
        (sums[label] ?? 0) +
        (weights[a + label] ?? 0) +
        (weights[b + label] ?? 0) +
        (weights[c + label] ?? 0) +
        (weights[d + label] ?? 0);
  }
}

function guessOf(labels: string[], shares: Float64Array): Map<string, number> {
  const guess = new Map<string, number>();
  for (const [at, label] of labels.entries()) if (shares[at]) guess.set(label, shares[at]);
  return guess;
}

/** Logistic regression by AdaGrad. `exclusive`: each case has one label, and the labels compete. */
export function fit(cases: Case[], exclusive: boolean): Weights {
  const { epochs, firstStep, leastWeight } = SETTINGS[exclusive ? "exclusive" : "independent"];
  const labels = [...new Set(cases.flatMap((each) => each.labels))].sort();
  const { known, numbers } = numbered(cases);
  const rowOf = (number: number) => (number + 1) * labels.length;
  const encoded = cases.map((each, at) => ({
    rows: numbers[at]?.map(rowOf) ?? [],
    wanted: each.labels.map((label) => labels.indexOf(label)),
    onFirstSight: each.onFirstSight,
  }));

  const weights = new Float32Array(rowOf(known.length));
  const squares = new Float32Array(weights.length).fill(0.2);
  const errors = new Float64Array(labels.length);
  const random = seededRandom();
  for (let epoch = 0; epoch < epochs; epoch++) {
    const shuffled = encoded.map((each) => ({ each, key: random() })).sort((a, b) => a.key - b.key);
    for (const [at, { each }] of shuffled.entries()) {
      const step = firstStep * (1 - (epoch + at / cases.length) / epochs);
      const rows = each.rows.filter(() => random() > DROPOUT);
      sumRows(weights, rows, errors);
      if (exclusive) softmax(errors);
      else
        for (let label = 0; label < errors.length; label++) {
          const score = errors[label] ?? 0;
          errors[label] = score < LEAST_SCORE ? 0 : sigmoid(score);
        }
      if (epoch === 0) each.onFirstSight?.(guessOf(labels, errors));
      for (const label of each.wanted) errors[label] = (errors[label] ?? 0) - 1;
      for (let label = 0; label < errors.length; label++) {
        const error = errors[label] ?? 0;
        if (Math.abs(error) < LEAST_ERROR) continue;
        for (const row of rows) {
          const square = (squares[row + label] = (squares[row + label] ?? 0) + error * error);
          weights[row + label] = (weights[row + label] ?? 0) - (step * error) / Math.sqrt(square);
        }
      }
    }
  }

  const features = new Map<number, number[]>();
  for (const [number, hash] of known.entries()) {
    const row = rowOf(number);
    const kept: number[] = [];
    for (let label = 0; label < labels.length; label++) {
      // In use, no feature is hidden.
      const weight = (weights[row + label] ?? 0) * (1 - DROPOUT);
      if (Math.abs(weight) >= leastWeight) kept.push(label, Math.round(weight * SCALE));
    }
    if (kept.length > 0) features.set(hash, kept);
  }
  return { labels, ...tableOf(features) };
}

/** Prints the weights of `nonstop.ts`, fitted by Newton's method to the listed networks: `npx tsx scripts/fit-nonstops.ts`. */
import { allAirports } from "@/lib/atlas/airports";
import { AIRPORT_NETWORKS } from "@/lib/atlas/transport/airport-networks";
import { LONGEST_GUESS_KM, nonstopFeatures } from "@/lib/schedule/route/ways/nonstop";
import { distanceKm } from "@/lib/trip/basics/geo";

/** Pairs with a tiny airport, or too near to fly between, would swamp the rest. */
const LEAST = { traffic: 3000, km: 150 };

const others = allAirports().filter(({ traffic = 0 }) => traffic >= LEAST.traffic);
const examples = allAirports().flatMap((from) => {
  const network = AIRPORT_NETWORKS.get(from.iata);
  if (!network) return [];
  return others
    .filter((to) => distanceKm(from, to) > LEAST.km && distanceKm(from, to) <= LONGEST_GUESS_KM)
    .map((to) => ({ features: nonstopFeatures(from, to), isFlown: network.has(to.iata) }));
});
const names = Object.keys(examples[0]?.features ?? {});
const rows = examples.map(({ features, isFlown }) => ({ x: Object.values(features), y: Number(isFlown) }));

/** Gauss-Jordan elimination; the last column is the right-hand side. */
function solve(matrix: number[][]): number[] {
  const reduced = names.reduce((current, _, pivot) => {
    const lead = (current[pivot] ?? []).map((value, _column, row) => value / (row[pivot] ?? 1));
    return current.map((row, index) =>
      index === pivot ? lead : row.map((value, column) => value - (row[pivot] ?? 0) * (lead[column] ?? 0)),
    );
  }, matrix);
  return reduced.map((row) => row.at(-1) ?? 0);
}

let weights = names.map(() => 0);
for (let round = 0; round < 12; round++) {
  const matrix = names.map((_, i) => [...names.map((_name, j) => Number(i === j)), 0]);
  for (const { x, y } of rows) {
    const chance = 1 / (1 + Math.exp(-x.reduce((sum, value, i) => sum + value * (weights[i] ?? 0), 0)));
    for (const [i, row] of matrix.entries()) {
      const own = x[i] ?? 0;
      for (let j = 0; own !== 0 && j <= x.length; j++)
        row[j] = (row[j] ?? 0) + own * (j < x.length ? chance * (1 - chance) * (x[j] ?? 0) : y - chance);
    }
  }
  const step = solve(matrix);
  weights = weights.map((weight, i) => weight + (step[i] ?? 0));
}
console.log(names.map((name, i) => `  ${name}: ${weights[i]?.toFixed(2)},`).join("\n"));

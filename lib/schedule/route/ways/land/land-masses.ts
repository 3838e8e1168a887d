import type { Coordinates } from "@/lib/trip/basics/geo";
import { columnOf, rowOf } from "./grid";
import masses from "@/generated/land-masses.json";

export const SEA = 0;

/** A row is its runs of cells from the west, in base 36: a length of sea, or a length and the number of its land. */
const decoded: { ends: number[]; lands: number[] }[] = [];

function decode(text: string) {
  const runs = text.split(" ").map((run) => run.split(":").map((number) => parseInt(number, 36)));
  let end = 0;
  return { ends: runs.map(([length]) => (end += length || 0)), lands: runs.map(([, land]) => land ?? SEA) };
}

export function landInCell(row: number, column: number): number {
  const text = masses.rows[row];
  if (!text) return SEA;
  const { ends, lands } = (decoded[row] ??= decode(text));
  let [low, high] = [0, ends.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ends[middle] ?? 0) > column) high = middle;
    else low = middle + 1;
  }
  return lands[low] ?? SEA;
}

export const landAt = ({ lat, lon }: Coordinates) => landInCell(rowOf(lat), columnOf(lon));

/** Whatever a road can join has one number. A point just offshore, such as a runway, belongs to its coast. */
export function landOf({ lat, lon }: Coordinates): number {
  const [row, column] = [rowOf(lat), columnOf(lon)];
  const own = landInCell(row, column);
  if (own !== SEA) return own;
  const near = [-1, 0, 1].flatMap((north) =>
    [-1, 0, 1].map((east) => landInCell(row + north, column + east)),
  );
  // Larger lands have lower numbers.
  return near.filter((land) => land !== SEA).toSorted((a, b) => a - b)[0] ?? SEA;
}

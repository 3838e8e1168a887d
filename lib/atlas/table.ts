/** Tables that are written as lines of cells between bars. */

export const rowsIn = (table: string): string[][] =>
  table
    .trim()
    .split("\n")
    .map((line) => line.split("|").map((cell) => cell.trim()));

export const listIn = (cell = "") => (cell ? cell.split(", ") : []);

export function positionIn(cell = "") {
  const [lat = 0, lon = 0] = cell.split(" ").map(Number);
  return { lat, lon };
}

/** "11-2" is November to February. */
export function monthsIn(cell: string): number[] {
  const [first = 1, last = 12] = cell.split("-").map(Number);
  return Array.from({ length: ((last - first + 12) % 12) + 1 }, (_, at) => ((first + at - 1) % 12) + 1);
}

import type { Coordinates } from "@/lib/trip/basics/geo";

/** Cells of about 5 km, from the far north down to Cape Horn. */
export const CELLS_PER_DEGREE = 20;
export const COLUMNS = 360 * CELLS_PER_DEGREE;
export const ROWS = 136 * CELLS_PER_DEGREE;
const NORTH = 80;

export const rowOf = (lat: number) => Math.floor((NORTH - lat) * CELLS_PER_DEGREE);
export const columnOf = (lon: number) => Math.floor((lon + 180) * CELLS_PER_DEGREE);
export const latOf = (row: number) => NORTH - (row + 0.5) / CELLS_PER_DEGREE;
export const lonOf = (column: number) => (column + 0.5) / CELLS_PER_DEGREE - 180;

/** Points along a straight line on the map, no more than a given number of degrees apart, ends included. */
export function along(from: Coordinates, to: Coordinates, degrees: number): Coordinates[] {
  const [north, east] = [to.lat - from.lat, ((to.lon - from.lon + 540) % 360) - 180];
  const steps = Math.max(1, Math.ceil(Math.hypot(north, east) / degrees));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    lat: from.lat + (north * step) / steps,
    lon: ((from.lon + (east * step) / steps + 540) % 360) - 180,
  }));
}

import { findCountry } from "@/lib/atlas/countries";
import {
  CLOSED_BORDERS,
  ISLETS,
  ROADLESS,
  SEALED_COUNTRIES,
  type BarrierPatch,
} from "@/lib/atlas/transport/barriers";
import { type Coordinates, distanceKm, isWithinKm } from "@/lib/trip/basics/geo";
import type { Spot } from "../way";
import { along, CELLS_PER_DEGREE, COLUMNS, columnOf, latOf, lonOf, rowOf } from "./grid";
import { landAt, landInCell, landOf, SEA } from "./land-masses";

const CELL_KM = 111.2 / CELLS_PER_DEGREE;
/** Past this, the shape of a coast matters little and the search would be slow. */
const MOST_SEARCHED_KM = 1800;
/** Steps in eight directions overstate a line by about this much. */
const ZIGZAG = 1.04;
const DIRECTIONS = [-1, 0, 1].flatMap((north) => [-1, 0, 1].map((east) => ({ north, east })));

export const patchAt = (patches: Record<string, BarrierPatch>, point: Coordinates) =>
  Object.values(patches).find(([lat, lon, km]) => isWithinKm({ lat, lon }, point, km));

/** How much of the straight line between two points is over water. */
export function seaKm(from: Coordinates, to: Coordinates): number {
  const km = distanceKm(from, to);
  const points = along(from, to, Math.max(0.03, km / 20_000));
  return (km * points.filter((point) => landAt(point) === SEA).length) / points.length;
}

/** A way that keeps to land, with the points at which it turns. */
type Line = { km: number; bends: Coordinates[] };
type Cell = { row: number; column: number; km: number; last?: Cell };

const CELLS_PER_BEND = 6;

function bendsTo(end: Cell): Coordinates[] {
  const cells: Cell[] = [];
  for (let cell = end.last; cell?.last; cell = cell.last) cells.unshift(cell);
  return cells
    .filter((_, at) => at % CELLS_PER_BEND === CELLS_PER_BEND - 1)
    .map(({ row, column }) => ({ lat: latOf(row), lon: lonOf(column) }));
}

/** The shortest way round the water, by A*. It gives up, and returns its limit, on a way that is longer still. */
function roundWater(from: Coordinates, to: Coordinates, land: number): Line {
  const straight = distanceKm(from, to);
  const limit = 2 * straight + 300;
  const stride = Math.min(3, Math.ceil(straight / 250));
  const [goalRow, goalColumn] = [rowOf(to.lat), columnOf(to.lon)];
  const width = (row: number) => Math.cos((latOf(row) * Math.PI) / 180);
  const queue: Cell[][] = [[{ row: rowOf(from.lat), column: columnOf(from.lon), km: 0 }]];
  const reached = new Map<number, number>();
  for (let rank = 0; rank < limit / 10; rank++) {
    for (const last of queue[rank] ?? []) {
      const { row, column, km } = last;
      const squeeze = width((row + goalRow) / 2);
      const left = (r: number, c: number) => CELL_KM * Math.hypot(r - goalRow, (c - goalColumn) * squeeze);
      if (left(row, column) <= CELL_KM * 1.5 * stride)
        return { km: Math.max(straight, (km + left(row, column)) / ZIGZAG), bends: bendsTo(last) };
      if (km > (reached.get(row * COLUMNS + column) ?? km)) continue;
      for (const { north, east } of DIRECTIONS) {
        const next = {
          row: row + north * stride,
          column: column + east * stride,
          km: km + CELL_KM * stride * Math.hypot(north, east * width(row)),
          last,
        };
        const cell = next.row * COLUMNS + next.column;
        if (next.km >= (reached.get(cell) ?? Infinity) - 1 || landInCell(next.row, next.column) !== land)
          continue;
        reached.set(cell, next.km);
        (queue[Math.max(rank, Math.floor((next.km + left(next.row, next.column)) / 10))] ??= []).push(next);
      }
    }
  }
  return { km: limit, bends: [] };
}

export function isBorderClosed({ country: a }: Spot, { country: b }: Spot): boolean {
  if (a === b) return false;
  // No road crosses the Darién Gap.
  const isSouthAmerican = (country: string) => findCountry(country)?.continent === "South America";
  return (
    SEALED_COUNTRIES.has(a) ||
    SEALED_COUNTRIES.has(b) ||
    CLOSED_BORDERS.has(`${a}-${b}`) ||
    CLOSED_BORDERS.has(`${b}-${a}`) ||
    isSouthAmerican(a) !== isSouthAmerican(b)
  );
}

/** Whether one can get from one to the other without a boat or a plane. */
export function isOverland(from: Spot, to: Spot): boolean {
  if (isBorderClosed(from, to) || patchAt(ROADLESS, from) !== patchAt(ROADLESS, to)) return false;
  const [a, b] = [patchAt(ISLETS, from), patchAt(ISLETS, to)];
  if (a || b) return a === b;
  // The map leaves out the smallest islands, so two points in the sea are on one only if they are close.
  return landOf(from) === landOf(to)
    ? landOf(from) !== SEA || distanceKm(from, to) < 8
    : distanceKm(from, to) < 3;
}

/** Road and rail ask about the same pair, and a run plans its route several times. */
const searched = new Map<string, Line>();
const MOST_REMEMBERED = 5000;

/** The shortest distance that keeps to land, if there is one. Roads and railways are longer. */
export const overlandKm = (from: Spot, to: Spot) => overlandLine(from, to)?.km;

export function overlandLine(from: Spot, to: Spot): Line | undefined {
  if (!isOverland(from, to)) return undefined;
  const [km, wet] = [distanceKm(from, to), seaKm(from, to)];
  // Bridges span what little water lies across a city.
  if (wet < 6 || km < 25) return { km: km + wet / 2, bends: [] };
  if (km > MOST_SEARCHED_KM) return { km: km + wet, bends: [] };
  const key = `${from.lat},${from.lon} ${to.lat},${to.lon}`;
  if (searched.size > MOST_REMEMBERED) searched.clear();
  const round = searched.get(key) ?? roundWater(from, to, landOf(from));
  searched.set(key, round);
  return round;
}

/**
 * Draws Natural Earth's coastlines as a grid in which each cell holds the number of its land mass, with islands
 * that a road reaches joined to their neighbours.
 */
import { writeFileSync } from "node:fs";
import { feature } from "topojson-client";
import type { GeometryCollection, Topology } from "topojson-specification";
import { allAirports } from "@/lib/atlas/airports";
import { atlasFile } from "@/lib/atlas/files";
import {
  along,
  CELLS_PER_DEGREE,
  COLUMNS,
  columnOf,
  latOf,
  rowOf,
  ROWS,
} from "@/lib/schedule/route/ways/land/grid";
import { FIXED_LINKS, LAKES, type LinkLine, UNBRIDGED } from "@/lib/atlas/transport/fixed-links";
import type { Coordinates } from "@/lib/trip/basics/geo";
import { credit, readPackageFile } from "./compile-atlas/files";

/** Coasts that share a square of this many degrees, about a kilometre, are taken to be bridged. */
const BRIDGED = 0.012;

const topology: Topology<{ land: GeometryCollection }> = JSON.parse(
  readPackageFile("world-atlas/land-10m.json"),
);
const polygons = feature(topology, topology.objects.land)
  .features.flatMap(({ geometry }) => (geometry.type === "MultiPolygon" ? geometry.coordinates : []))
  .map((rings) => rings.map((ring) => ring.map(([lon = 0, lat = 0]) => ({ lat, lon }))))
  .toSorted((a, b) => b.flat().length - a.flat().length);

const cells = new Uint16Array(ROWS * COLUMNS);
const cellOf = ({ lat, lon }: Coordinates) => rowOf(lat) * COLUMNS + columnOf(lon);
const traced = (points: Coordinates[], degrees: number) =>
  points.flatMap((point, index) => along(points[index - 1] ?? point, point, degrees));
const pointsOf = (line: LinkLine) =>
  line.flatMap((lat, index) => (index % 2 ? [] : [{ lat, lon: line[index + 1] ?? 0 }]));
const around = (cell: number) =>
  [0, -COLUMNS, COLUMNS].flatMap((north) => [0, -1, 1].map((east) => cell + north + east));

function fill(rings: Coordinates[][], land: number): void {
  const crossings = new Map<number, number[]>();
  for (const ring of rings) {
    // A ring that crosses the date line is drawn past it, and wraps round when it is filled.
    const wraps = ring.some((point, index) => Math.abs(point.lon - (ring[index - 1] ?? point).lon) > 180);
    const lonOf = ({ lon }: Coordinates) => (wraps && lon < -150 ? lon + 360 : lon);
    for (const [index, to] of ring.entries()) {
      const from = ring[index - 1] ?? to;
      for (let row = rowOf(Math.max(from.lat, to.lat)); row <= rowOf(Math.min(from.lat, to.lat)); row++) {
        if (from.lat > latOf(row) === to.lat > latOf(row)) continue;
        const lon = lonOf(from) + ((latOf(row) - from.lat) / (to.lat - from.lat)) * (lonOf(to) - lonOf(from));
        crossings.set(row, [...(crossings.get(row) ?? []), Math.round((lon + 180) * CELLS_PER_DEGREE)]);
      }
    }
  }
  for (const [row, columns] of crossings) {
    columns.sort((a, b) => a - b);
    for (let pair = 0; pair < columns.length; pair += 2)
      for (let column = columns[pair] ?? 0; column < (columns[pair + 1] ?? 0); column++)
        cells[row * COLUMNS + (column % COLUMNS)] = land;
  }
}

const joinedTo = Array.from({ length: polygons.length + 1 }, (_, land) => land);
const rootOf = (land: number): number => (joinedTo[land] === land ? land : rootOf(joinedTo[land] ?? 0));
function join(a: number, b: number): void {
  joinedTo[Math.max(rootOf(a), rootOf(b))] = Math.min(rootOf(a), rootOf(b));
}

for (const [index, rings] of polygons.entries()) fill(rings, index + 1);
const unbridged = new Set(
  Object.values(UNBRIDGED)
    .flatMap(pointsOf)
    .map((point) => cells[cellOf(point)]),
);
const shores = new Map<number, number>();
for (const [index, [coast = []]] of polygons.entries()) {
  const land = index + 1;
  for (const point of traced(coast, BRIDGED / 2)) {
    // Larger lands come first, so that an islet never takes a shore from a mainland town.
    cells[cellOf(point)] ||= land;
    if (unbridged.has(land)) continue;
    const square = Math.round(point.lat / BRIDGED) * 100_000 + Math.round(point.lon / BRIDGED);
    join(land, shores.get(square) ?? land);
    shores.set(square, land);
  }
}
for (const line of Object.values(LAKES))
  for (const cell of traced(pointsOf(line), 0.02).map(cellOf).flatMap(around)) cells[cell] = 0;
for (const line of Object.values(FIXED_LINKS)) {
  const path = traced(pointsOf(line), 0.02).map(cellOf);
  const lands = path.flatMap((cell) => cells[cell] || []);
  for (const land of lands) join(land, lands[0] ?? land);
  for (const cell of path.flatMap(around)) cells[cell] ||= lands[0] ?? 0;
}

// Islands where nobody lives would only make the file larger.
const towns = atlasFile("places")
  .rows()
  .map(([, , , lat, lon]) => ({ lat: Number(lat), lon: Number(lon) }));
const inhabited = new Set([...towns, ...allAirports()].map((point) => rootOf(cells[cellOf(point)] ?? 0)));
const numbers = new Map(
  [...inhabited.add(0)].toSorted((a, b) => a - b).map((land, number) => [land, number]),
);
const numbered = joinedTo.map((_, land) => numbers.get(rootOf(land)) ?? 0);

const rows = Array.from({ length: ROWS }, (_, row) => {
  const runs: string[] = [];
  let [start, current] = [0, 0];
  for (let column = 0; column <= COLUMNS; column++) {
    const land = column < COLUMNS ? (numbered[cells[row * COLUMNS + column] ?? 0] ?? 0) : 0;
    if (land === current) continue;
    runs.push((column - start).toString(36) + (current ? `:${current.toString(36)}` : ""));
    [start, current] = [column, land];
  }
  return runs.join(" ");
});
const source = `Natural Earth (public domain), from ${credit("world-atlas", "ISC")}. Written by scripts/compile-land.ts.`;
writeFileSync("generated/land-masses.json", `${JSON.stringify({ source, rows })}\n`);

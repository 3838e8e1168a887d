/** Puts what the map loads by address in public/vendor: MapLibre's worker, and outlines for use offline. */
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { feature } from "topojson-client";
import type { GeometryCollection, Topology } from "topojson-specification";
import { type Position, unwrap } from "@/components/trip/map/geometry";

const VENDOR = "public/vendor";
const { resolve } = createRequire(import.meta.url);

const rounded = (degrees: number) => Math.round(degrees * 100) / 100;

/** The atlas is drawn on a sphere, where rings cross the date line and Antarctica's circles the pole. */
function flatten(ring: number[][]): Position[] {
  const positions = unwrap(ring.map(([lon = 0, lat = 0]) => [lon, lat]));
  const [first, last] = [positions[0], positions.at(-1)];
  if (first && last && Math.abs(first[0] - last[0]) > 180)
    positions.push([last[0], -90], [first[0], -90], first);
  return positions.map(([lon, lat]) => [rounded(lon), rounded(lat)]);
}

const atlas: Topology<{ countries: GeometryCollection }> = JSON.parse(
  await readFile(resolve("world-atlas/countries-50m.json"), "utf8"),
);
const polygons = feature(atlas, atlas.objects.countries).features.flatMap(({ geometry }) => {
  if (geometry.type === "Polygon") return [geometry.coordinates];
  return geometry.type === "MultiPolygon" ? geometry.coordinates : [];
});
const features = polygons.map((rings) => ({
  type: "Feature",
  properties: {},
  geometry: { type: "Polygon", coordinates: rings.map(flatten) },
}));

await mkdir(VENDOR, { recursive: true });
await writeFile(`${VENDOR}/countries.json`, JSON.stringify({ type: "FeatureCollection", features }));
await copyFile(resolve("maplibre-gl/dist/maplibre-gl-worker.mjs"), `${VENDOR}/maplibre-gl-worker.mjs`);

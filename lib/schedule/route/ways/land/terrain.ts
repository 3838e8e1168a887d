import { type Range, RANGES } from "@/lib/atlas/transport/mountains";
import { type Coordinates, distanceKm, isWithinKm } from "@/lib/trip/basics/geo";
import { along } from "./grid";

const SAMPLES = 24;
/** With less of the way than this in a snowy range, the road most likely passes it by. */
const SNOWY_KM = 20;

type Terrain = Pick<Range, "slowness" | "snow">;

const patches = Object.values(RANGES).flatMap((range) =>
  range.patches.map(([lat, lon, km]) => ({ lat, lon, km, range })),
);

/** What the mountains along the straight line between two points do to a journey. */
export function terrainBetween(from: Coordinates, to: Coordinates): Terrain {
  const km = distanceKm(from, to);
  const near = patches.filter((patch) => isWithinKm(from, patch, km + patch.km));
  if (near.length === 0) return { slowness: 1 };
  const ranges = along(from, to, km / 111 / SAMPLES + 0.01).map(
    (point) => near.find((patch) => isWithinKm(point, patch, patch.km))?.range,
  );
  const snowy = ranges.filter((range) => range?.snow);
  return {
    slowness: ranges.reduce((sum, range) => sum + (range?.slowness ?? 1), 0) / ranges.length,
    snow: (km * snowy.length) / ranges.length >= SNOWY_KM ? snowy[0]?.snow : undefined,
  };
}

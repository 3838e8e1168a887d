import { type Coordinates, RADIANS } from "@/lib/trip/basics/geo";

export type Position = [lon: number, lat: number];

const ARC_STEPS = 48;

/** The same meridian, numbered so as to lie within half a turn of another. */
export const longitudeNear = (lon: number, near: number) => lon + 360 * Math.round((near - lon) / 360);

/** Lets longitudes run on past ±180°, or a line across the date line would be drawn round the world. */
export function unwrap(line: Position[], near = line[0]?.[0] ?? 0): Position[] {
  return line.map(([lon, lat]) => [(near = longitudeNear(lon, near)), lat]);
}

function vectorOf({ lat, lon }: Coordinates) {
  const radius = Math.cos(lat * RADIANS);
  return {
    x: radius * Math.cos(lon * RADIANS),
    y: radius * Math.sin(lon * RADIANS),
    z: Math.sin(lat * RADIANS),
  };
}

/** The shortest way over the globe. */
export function greatCircle(from: Coordinates, to: Coordinates): Position[] {
  const [a, b] = [vectorOf(from), vectorOf(to)];
  const angle = Math.acos(Math.max(-1, Math.min(1, a.x * b.x + a.y * b.y + a.z * b.z)));
  const between = Array.from({ length: angle < RADIANS ? 0 : ARC_STEPS - 1 }, (_, step): Position => {
    const travelled = (angle * (step + 1)) / ARC_STEPS;
    const along = (axis: "x" | "y" | "z") =>
      Math.sin(angle - travelled) * a[axis] + Math.sin(travelled) * b[axis];
    const [x, y, z] = [along("x"), along("y"), along("z")];
    return [Math.atan2(y, x) / RADIANS, Math.atan2(z, Math.hypot(x, y)) / RADIANS];
  });
  return [[from.lon, from.lat], ...between, [to.lon, to.lat]];
}

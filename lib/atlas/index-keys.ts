import type { Coordinates } from "@/lib/trip/basics/geo";

/** Besides folded names, the index holds these keys. No folded name has punctuation, so they cannot collide. */
export const codeKey = (code: string) => `code:${code.toUpperCase()}`;
export const areaKey = (country: string, region = "") => `in:${country}:${region}`;
export const cellKey = ({ lat, lon }: Coordinates) =>
  `at:${Math.floor(lat * 2)}:${Math.floor(((lon + 540) % 360) * 2)}`;

/** The keys of a point's half-degree cell and of those around it. */
export function cellKeysAround({ lat, lon }: Coordinates): string[] {
  const steps = [-0.5, 0, 0.5];
  return steps.flatMap((north) => steps.map((east) => cellKey({ lat: lat + north, lon: lon + east })));
}

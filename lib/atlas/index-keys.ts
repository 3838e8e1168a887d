import type { Coordinates } from "@/lib/trip/geo";

/** Besides folded names, the index holds these keys. No folded name has punctuation, so they cannot collide. */
export const codeKey = (code: string) => `code:${code.toUpperCase()}`;
export const areaKey = (country: string, region = "") => `in:${country}:${region}`;
export const cellKey = ({ lat, lon }: Coordinates) =>
  `at:${Math.floor(lat * 2)}:${Math.floor(((lon + 540) % 360) * 2)}`;

/** The keys of a point's half-degree cell and of those around it. */
export function cellKeysAround({ lat, lon }: Coordinates, rings: number): string[] {
  const steps = Array.from({ length: 2 * rings + 1 }, (_, step) => (step - rings) / 2);
  return steps.flatMap((north) => steps.map((east) => cellKey({ lat: lat + north, lon: lon + east })));
}

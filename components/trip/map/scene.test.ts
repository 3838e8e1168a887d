import { expect, test } from "vitest";
import { greatCircle } from "./geometry";
import { sceneOf } from "./scene";

const LA = { name: "Los Angeles", lat: 34.05, lon: -118.24 };
const SYDNEY = { name: "Sydney", lat: -33.87, lon: 151.21 };
const HONOLULU = { name: "Honolulu", lat: 21.31, lon: -157.86 };
const LONDON = { name: "London", lat: 51.51, lon: -0.13 };

test("Los Angeles to London goes by the far north, not along a ruler", () => {
  const highest = Math.max(...greatCircle(LA, LONDON).map(([, lat]) => lat));
  expect(highest).toBeGreaterThan(61);
  expect(highest).toBeLessThan(64);
});

test("a route over the date line stays in the Pacific, and its pins stay on it", () => {
  const items = [
    [LA, SYDNEY],
    [SYDNEY, HONOLULU],
    [HONOLULU, LA],
  ].map(([from, to]) => ({ kind: "flight", from, to }));
  const { lines, pins } = sceneOf(
    { items },
    { origin: LA, stops: [{ place: SYDNEY }, { place: HONOLULU }] },
    undefined,
  );
  const longitudes = lines.flatMap(({ positions }) => positions.map(([lon]) => lon));
  expect(Math.max(...longitudes)).toBeCloseTo(LA.lon);
  expect(Math.min(...longitudes)).toBeCloseTo(SYDNEY.lon - 360);
  expect(pins.map(({ at }) => Math.round(at[0]))).toEqual([-118, -209, -158]);
});

test("a leg that goes nowhere is still a line of numbers", () => {
  expect(greatCircle(LA, LA).flat().every(Number.isFinite)).toBe(true);
});

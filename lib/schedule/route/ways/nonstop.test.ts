import { expect, it } from "vitest";
import { findAirport } from "@/lib/atlas/airports";
import { LONG_ROUTES } from "@/lib/atlas/transport/long-routes";
import { isNonstopLikely } from "./nonstop";

it("lists only airports that the atlas has", () => {
  const codes = [...LONG_ROUTES].flatMap(([hub, others]) => [hub, ...others]);
  expect(codes.filter((code) => !findAirport(code))).toEqual([]);
});

it.each([
  ["BOS", "LIS", true],
  ["HND", "LAX", true],
  ["MAN", "KRK", true],
  ["LHR", "DPS", false],
  ["LHR", "HNL", false],
  ["JFK", "BKK", false],
  ["ORD", "SIN", false],
])("%s to %s: %s", (from, to, isFlown) => {
  expect(isNonstopLikely(findAirport(from), findAirport(to))).toBe(isFlown);
});

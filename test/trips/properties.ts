import fc from "fast-check";
import { expect } from "vitest";
import { destinations } from "@/lib/atlas/guide/guide";
import { addDays, formatClock } from "@/lib/trip/basics/time";
import { type Trip, tripSchema } from "@/lib/trip/trip";
import type { Place } from "@/lib/trip/basics/values";

export const seeded = (numRuns: number) => ({ seed: 16, numRuns, endOnFailure: true });

export const placeOf = ({ name, country, lat, lon, timeZone, airports }: Place): Place => ({
  name,
  country,
  lat,
  lon,
  timeZone,
  airports,
});
export const guidedCities = fc.constantFrom(
  ...destinations.filter(({ kind, airports }) => kind === "city" && airports.length > 0),
);
export const cities = guidedCities.map(placeOf);
export const dates = fc.nat(330).map((days) => addDays("2027-01-20", days));
export const clocks = (fromHour: number, untilHour: number) =>
  fc.integer({ min: fromHour * 12, max: untilHour * 12 - 1 }).map((fives) => formatClock(fives * 5));
export const maybe = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 2 });

export function expectWellFormed(trip: Trip): void {
  expect(tripSchema.parse(trip)).toEqual(trip);
  expect(new Set(trip.items.map(({ id }) => id)).size).toBe(trip.items.length);
}

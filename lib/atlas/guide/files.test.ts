import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { findAirport } from "@/lib/atlas/airports";
import { fold } from "@/lib/trip/fold";
import { distanceKm } from "@/lib/trip/geo";
import { destinationSchema } from "./destination";
import { destinations } from "./guide";

const CITY_REACH_KM = 35;
const FASTEST_KM_PER_MINUTE = { train: 3.5, bus: 1.3, car: 1.4, ferry: 0.8 };

const names = (points) => points.map((point) => point.name);
const repeated = (values) => values.filter((value, index) => values.indexOf(value) !== index);
const spellingsOf = (point) => [...new Set([point.name, ...(point.aliases ?? [])].map(fold))];
const minutesOf = (clock) => Number(clock.slice(0, 2)) * 60 + Number(clock.slice(3));

it("lists every file, each named after its destination", () => {
  const files = readdirSync(new URL("destinations", import.meta.url));
  const slug = (name) => name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll(" ", "-");
  expect(destinations.map(({ name }) => `${slug(name)}.json`).toSorted()).toEqual(files.toSorted());
});

it("gives no name or alias to two destinations", () => {
  expect(repeated(destinations.flatMap(spellingsOf))).toEqual([]);
});

describe.each(destinations)("$name", (destination) => {
  const { sights, dayTrips, weather } = destination;

  it("passes the schema, with no field that the schema would drop", () => {
    expect(destinationSchema.parse(destination)).toEqual(destination);
    expect(destination.radiusKm !== undefined).toBe(destination.kind === "region");
  });

  it("gives no name or alias to two sights", () => {
    expect(repeated([...sights, ...dayTrips].flatMap(spellingsOf))).toEqual([]);
  });

  it("keeps its sights and areas near its centre", () => {
    const reach = Math.max((destination.radiusKm ?? 0) * 1.3, CITY_REACH_KM);
    const points = [...sights, ...destination.stayIn, ...destination.eatIn];
    expect(names(points.filter((point) => distanceKm(point, destination) > reach))).toEqual([]);
  });

  it("allows enough time to reach each day trip", () => {
    const isRushed = (trip) =>
      distanceKm(trip, destination) > trip.travelMinutes * FASTEST_KM_PER_MINUTE[trip.by];
    expect(names(dayTrips.filter(isRushed))).toEqual([]);
  });

  it("keeps each sight open long enough for its visit", () => {
    const isTooShort = ({ opening, minutes }) =>
      opening?.opens && opening.closes && minutesOf(opening.closes) - minutesOf(opening.opens) < minutes;
    expect(names(sights.filter(isTooShort))).toEqual([]);
  });

  it("has something for rain, for children and for the end of the day", () => {
    expect(sights.some((sight) => sight.indoors)).toBe(true);
    expect(sights.some((sight) => sight.children)).toBe(true);
    expect(sights.some((sight) => sight.bestAt === "evening" || sight.bestAt === "sunset")).toBe(true);
  });

  it("has lows below highs, possible rain and rising costs", () => {
    expect(weather.lowC.filter((low, month) => low >= weather.highC[month])).toEqual([]);
    expect(weather.rainyDays.filter((days) => days < 0 || days > 31)).toEqual([]);
    for (const bands of Object.values(destination.costs)) {
      expect(bands).toEqual(bands.toSorted((a, b) => a - b));
    }
  });

  it("agrees with the atlas on its airports, country and time zone", () => {
    expect(destination.airports).not.toEqual([]);
    for (const iata of destination.airports) {
      const airport = findAirport(iata);
      expect(airport).toMatchObject({ country: destination.country, timeZone: destination.timeZone });
      expect(distanceKm(airport, destination)).toBeLessThan(120);
    }
  });
});

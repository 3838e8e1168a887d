import { expect, test } from "vitest";
import { placeKey } from "@/lib/trip/basics/geo";
import { allAirports } from "./airports";
import { destinations } from "./guide/guide";
import { findArea, isWithin, placesWithin } from "./areas";
import { findPlaces, findSimilarPlaces, nearestCity, suggestPlaces } from "./find-places";

const first = (name) => findPlaces(name)[0]?.place;

test.each([
  ["LISBOA", "Lisbon", "PT"],
  ["munchen", "Munich", "DE"],
  ["Köln", "Cologne", "DE"],
  ["Cologne", "Cologne", "DE"],
  ["Nueva York", "New York", "US"],
  ["東京", "Tokyo", "JP"],
  ["N.Y.C.", "New York", "US"],
  ["chi-town", "Chicago", "US"],
  ["Saigon", "Ho Chi Minh City", "VN"],
  ["Hallstatt", "Hallstatt", "AT"],
  ["Banff", "Banff", "CA"],
  ["Bali", "Bali", "ID"],
  ["Ubud", "Ubud", "ID"],
  ["Zante", "Zakynthos", "GR"],
  ["goa", "Goa", "IN"],
  ["Nara", "Nara", "JP"],
  ["Crescent City", "Crescent City", "US"],
  ["Victoria", "Victoria", "CA"],
])("%s is %s in %s", (text, name, country) => {
  expect(first(text)).toMatchObject({ name, country });
});

test.each([
  ["JFK", "New York", ["JFK"]],
  ["heathrow", "London", ["LHR"]],
  ["Ohare", "Chicago", ["ORD"]],
  ["Newark airport", "New York", ["EWR"]],
  ["CHS", "Charleston", ["CHS"]],
  ["BSZ", "Bishkek", ["BSZ"]],
  ["Kyoto", "Kyoto", ["KIX", "ITM"]],
  ["Berlin", "Berlin", ["BER"]],
  ["Burgas", "Burgas", ["BOJ"]],
  ["Positano", "Positano", ["NAP"]],
])("%s is %s, reached by %j", (text, name, airports) => {
  expect(first(text)).toMatchObject({ name, airports });
});

test("a metropolitan code keeps all of the city's airports", () => {
  expect(first("LON")).toEqual(first("London"));
  expect(first("LON").airports.slice(0, 2)).toEqual(["LHR", "LGW"]);
});

test("every airport in service leads to a place", () => {
  expect(
    allAirports().filter(({ iata }) => !findPlaces(iata).some(({ place }) => place.airports.includes(iata))),
  ).toEqual([]);
});

test("a destination is the first place of its name if world-famous, and otherwise among the first", () => {
  const isOffered = (destination) =>
    findPlaces(destination.name)
      .slice(0, destination.fame === "world" ? 1 : 5)
      .some(({ place }) => placeKey(place) === placeKey(destination));
  expect(destinations.filter((destination) => !isOffered(destination)).map(({ name }) => name)).toEqual([]);
});

test.each(["", "  ", "__proto__", "constructor", "code:JFK", "in:US:", "\t\n", "zzzzzz"])(
  "%j is no place",
  (text) => {
    expect(findPlaces(text)).toEqual([]);
  },
);

test.each([
  ["Lisbn", "Lisbon"],
  ["Prais", "Paris"],
  ["barcleona", "Barcelona"],
  ["Edinborough", "Edinburgh"],
])("%s is a slip for %s", (text, name) => {
  expect(findSimilarPlaces(text)[0]).toMatchObject({ via: "typo", place: { name } });
});

test.each([
  ["lis", "Lisbon"],
  ["fort", "Fortaleza"],
  ["sao p", "São Paulo"],
  ["hallst", "Hallstatt"],
  ["jfk", "New York"],
])("typing %s suggests %s", (prefix, name) => {
  expect(suggestPlaces(prefix, 5).map((place) => place.name)).toContain(name);
});

test.each([
  ["Paris", 48.8584, 2.2945],
  ["New York", 40.758, -73.9855],
  ["Tokyo", 35.6938, 139.7034],
  ["Kyoto", 35.0116, 135.7681],
  ["Oakland", 37.8044, -122.2712],
  ["Hallstatt", 47.56, 13.65],
  [undefined, 0, -140],
])("%s is the city at %d, %d", (name, lat, lon) => {
  expect(nearestCity({ lat, lon })?.name).toBe(name);
});

test("areas are found by name, nickname and code, and a shared name gives both", () => {
  expect(findArea("the U.K.")).toEqual([{ kind: "country", name: "United Kingdom", country: "GB" }]);
  expect(findArea("Alemania")[0].country).toBe("DE");
  expect(findArea("WA").map((area) => area.name)).toEqual(["Washington", "Western Australia"]);
  expect(findArea("Georgia").map((area) => area.kind)).toEqual(["country", "state"]);
});

test("an area holds its own places, best known first", () => {
  const [scotland] = findArea("Scotland");
  expect(isWithin(first("Edinburgh"), scotland)).toBe(true);
  expect(isWithin(first("London"), scotland)).toBe(false);
  expect(isWithin(first("Bangkok"), findArea("south-east Asia")[0])).toBe(true);
  expect(placesWithin(findArea("Japan")[0], 1)).toEqual([first("Tokyo")]);
});

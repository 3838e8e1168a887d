import fc from "fast-check";
import { expect, test } from "vitest";
import { placeSchema } from "@/lib/trip/basics/values";
import { atlasFile } from "./files";
import { findPlaces } from "./find-places";
import { describePlace, resolvePlace } from "./resolve-place";

const near = (name) => ({ near: [resolvePlace(name).place] });

test.each([
  ["Paris", "Paris, France"],
  ["paris tx", "Paris, Texas"],
  ["Portland OR", "Portland, Oregon"],
  ["Springfield in Illinois", "Springfield, Illinois"],
  ["springfield, il, usa", "Springfield, Illinois"],
  ["London Ontario", "London, Ontario"],
  ["Washington, D.C.", "Washington, DC"],
  ["Athens, Georgia", "Athens, Georgia"],
  ["Tbilisi, Georgia", "Tbilisi, Georgia"],
  ["Ubud, Bali", "Ubud, Indonesia"],
  ["Boston USA", "Boston, Massachusetts"],
  ["New York (JFK)", "New York, United States (JFK)"],
  ["Kyoto (KIX)", "Kyoto, Japan (KIX)"],
  ["Los Angeles International Airport", "Los Angeles, California (LAX)"],
  ["Philadelphia International Airport", "Philadelphia, Pennsylvania"],
  ["Sydney (Mascot), Australia", "Sydney, New South Wales"],
  ["the Algarve", "Algarve, Portugal"],
  ["Singapore", "Singapore"],
])("%s is %s, with nothing assumed", (text, description) => {
  const { kind, place, assumed } = resolvePlace(text);
  expect({ kind, assumed }).toEqual({ kind: "found", assumed: undefined });
  expect(describePlace(place)).toBe(description);
});

test("a passed-over rival and a corrected spelling are stated", () => {
  expect(resolvePlace("Birmingham").assumed).toBe(
    "I took Birmingham to mean Birmingham, England, not Birmingham, Alabama.",
  );
  expect(resolvePlace("Lisbn, Portugal")).toMatchObject({
    place: { name: "Lisbon" },
    assumed: expect.stringContaining("spelling"),
  });
});

test("places of one size are a question, even from inside their country", () => {
  const { kind, choices } = resolvePlace("Springfield", near("Denver"));
  expect(kind).toBe("ambiguous");
  expect(choices.map((place) => place.region)).toEqual(
    expect.arrayContaining(["Illinois", "Massachusetts", "Missouri"]),
  );
});

test("the rest of the trip settles a close call, but never outweighs a world city", () => {
  expect(resolvePlace("Cordoba").kind).toBe("ambiguous");
  expect(resolvePlace("Cordoba", near("Seville")).place.country).toBe("ES");
  expect(resolvePlace("Cordoba", near("Buenos Aires")).place.country).toBe("AR");
  expect(resolvePlace("Paris", near("Dallas")).place.country).toBe("FR");
});

test.each([
  ["Peru", "PE"],
  ["Mexico", "MX"],
  ["Texas", "US"],
])("%s offers its best-known places, and not a town of that name", (text, country) => {
  const { kind, choices } = resolvePlace(text);
  expect(kind).toBe("ambiguous");
  expect(new Set(choices.map((place) => place.country))).toEqual(new Set([country]));
});

test("a name in the wrong country is not guessed at", () => {
  const { kind, suggestions } = resolvePlace("Paris, Germany");
  expect(kind).toBe("unknown");
  expect(suggestions[0].country).toBe("FR");
});

test("a place's description reads back as that place", () => {
  const rows = atlasFile("places").rows();
  const anyRow = fc.oneof(fc.nat(3000), fc.nat(rows.length - 1));
  fc.assert(
    fc.property(anyRow, (row) => {
      const [{ place }] = findPlaces(rows[row][0]);
      expect(resolvePlace(describePlace(placeSchema.parse(place))).place).toEqual(place);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test("any text gets an answer", () => {
  const words = fc.array(
    fc.constantFrom("the", "in", "USA", "(JFK)", ",", "Paris", "airport", "city", "OR"),
    { maxLength: 20 },
  );
  fc.assert(
    fc.property(
      fc.oneof(
        fc.string({ unit: "binary" }),
        words.map((list) => list.join(" ")),
      ),
      (text) => {
        expect(["found", "ambiguous", "unknown"]).toContain(resolvePlace(text).kind);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ["Orkney", "GB", "KOI"],
  ["Yorkshire", "GB", "LBA"],
  ["Costa Dorada", "ES", "REU"],
  ["Paxos", "GR", "CFU"],
  ["Death Valley", "US", "LAS"],
  ["Kangaroo Island", "AU", "KGC"],
  ["Canggu", "ID", "DPS"],
  ["Sapa", "VN", "HAN"],
])("%s is the holiday place, and not a namesake or a near spelling", (name, country, airport) => {
  expect(resolvePlace(name)).toMatchObject({
    place: { country, airports: expect.arrayContaining([airport]) },
  });
});

import { expect, test } from "vitest";
import { destinationFor } from "@/lib/atlas/guide/guide";
import { resolvePlace } from "@/lib/atlas/resolve-place";
import { readSettings } from "@/lib/settings";
import { mockProvidersForEachTest } from "@/test/mock-providers/fixture";
import { photoOrigins } from "./photo-origins";
import { fetchPhotos } from "./wikipedia";
import { fetchSights } from "./wikivoyage";

const mock = mockProvidersForEachTest();
const placeOf = (name) => resolvePlace(name).place;
const lisbon = destinationFor(placeOf("Lisbon"));

test("a destination and its sights take two requests, once, and each photograph has its credit", async () => {
  await fetchPhotos(lisbon, mock().context());
  const { value } = await fetchPhotos(lisbon, mock().context());
  expect(value[0]).toEqual({
    of: "Lisbon",
    url: expect.stringContaining("500px-Lisbon.jpg"),
    author: "Example & Co",
    licence: "CC BY-SA 4.0",
    page: "https://commons.wikimedia.org/wiki/File:Lisbon.jpg",
  });
  expect(value.map(({ of }) => of)).toContain("Belém Tower");
  expect(mock().requests).toHaveLength(2);
});

test("a namesake's photograph is never used", async () => {
  const { value } = await fetchPhotos(placeOf("Springfield, Illinois"), mock().context());
  expect(value.map(({ url }) => url)).toEqual([expect.stringContaining("Illinois")]);
  expect((await fetchPhotos(placeOf("Springfield, Massachusetts"), mock().context())).value).toEqual([]);
});

const credit = {
  Artist: { value: 'A<span style="display: none;">A</span>' },
  LicenseShortName: { value: "CC0" },
};
test.each([
  ["a sound one", "A.jpg", {}, ["A"]],
  ["a map", "Lisbon map.jpg", {}, []],
  ["a drawing", "A.svg", {}, []],
  ["one with no credit", "A.jpg", { extmetadata: [] }, []],
  ["one that is not free", "A.jpg", { extmetadata: { ...credit, NonFree: { value: "true" } } }, []],
  ["one from another host", "A.jpg", { thumburl: "https://example.com/a.jpg" }, []],
])("only a free photograph that can be credited is kept: %s", async (_, pageimage, info, authors) => {
  const urls = { thumburl: `${mock().env.WIKIPEDIA_URL}/a.jpg`, descriptionurl: "https://example.com/" };
  const pages = [
    { title: "Lisboa", pageimage, coordinates: [{ lat: 38.7, lon: -9.1 }] },
    { title: `File:${pageimage}`, imageinfo: [{ ...urls, extmetadata: credit, ...info }] },
  ];
  mock().behave("wikipedia", { body: { query: { redirects: [{ from: "Lisbon", to: "Lisboa" }], pages } } });
  expect((await fetchPhotos(lisbon, mock().context())).value.map(({ author }) => author)).toEqual(authors);
});

test("photographs share Wikimedia's rate, and leave some of it for sights", async () => {
  const towns = ["York", "Bath", "Lille", "Graz", "Brno", "Turku", "Bern", "Derby"].map(placeOf);
  for (const town of towns) await fetchPhotos(town, mock().context());
  expect(mock().requests).toHaveLength(6);
  for (const town of towns) await fetchSights(town, mock().context());
  expect(mock().requests).toHaveLength(10);
});

test("by default, images come from Wikimedia's two hosts alone", () => {
  expect(photoOrigins(readSettings({}))).toEqual([
    "https://upload.wikimedia.org",
    "https://thumb.wikimedia.org",
  ]);
});

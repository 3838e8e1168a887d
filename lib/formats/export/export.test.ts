import fc from "fast-check";
import { DomUtils, parseDocument } from "htmlparser2";
import ICAL from "ical.js";
import { describe, expect, test } from "vitest";
import { read } from "@/test/imports/samples";
import { oneLine } from "../one-line";
import { writeCalendar } from "./calendar";
import { writePage } from "./page";
import { writeText } from "./text";

const FLIGHT = {
  id: "out",
  kind: "flight",
  title: "Flight to New York",
  start: "2027-06-15T08:00:00-07:00[America/Los_Angeles]",
  end: "2027-06-15T16:30:00-04:00[America/New_York]",
  from: { name: "Los Angeles", iata: "LAX", lat: 33.94, lon: -118.41 },
  to: { name: "New York", iata: "JFK", lat: 40.64, lon: -73.78 },
  basis: "estimate",
  source: "Estimated from the distance",
  price: { amount: 400, currency: "USD" },
};
const OVERNIGHT = { ...FLIGHT, start: "2027-06-14T23:00:00-07:00[America/Los_Angeles]" };
const STAY = {
  id: "stay",
  kind: "stay",
  title: "The Gull",
  start: "2027-06-15T18:00:00-04:00[America/New_York]",
  end: "2027-06-18T11:00:00-04:00[America/New_York]",
  place: { name: "The Gull", lat: 40.75, lon: -73.99 },
  basis: "booked",
  source: "Your booking",
  reference: "88120",
};

const threadOf = (items, rest = {}) => ({
  title: "New York",
  trip: { items, problems: [], ...rest },
  key: "one",
  revision: 7,
  updatedAt: new Date("2027-01-02T09:00:00Z"),
});
const eventsOf = (thread) =>
  new ICAL.Component(ICAL.parse(writeCalendar(thread))).getAllSubcomponents("vevent");
const valuesOf = (thread, name) =>
  eventsOf(thread).map((event) => event.getFirstPropertyValue(name)?.toString());

function saying(text) {
  const item = {
    ...FLIGHT,
    title: text,
    note: text,
    source: text,
    links: [{ label: text, url: `https://a.example/${text}` }],
  };
  const rest = { problems: [{ message: text, itemId: "out" }], assumptions: [{ message: text }] };
  return { ...threadOf([{ ...item, from: { ...FLIGHT.from, name: text } }], rest), title: text };
}
const AWKWARD = [
  "\r\nEND:VEVENT\r\n",
  "\r",
  "\0",
  "\ud800",
  "👩‍👩‍👧".repeat(9),
  "\\n;,",
  '"><script>',
  "</title>",
  "&amp;",
];
const anyText = fc
  .array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: "binary" })))
  .map((parts) => `a${parts.join("")}z`);

describe("the calendar", () => {
  const thread = threadOf([FLIGHT, STAY]);

  test("is in UTC, with the local times in the description", () => {
    expect(writeCalendar(thread)).toContain("DTSTART:20270615T150000Z\r\nDTEND:20270615T203000Z\r\n");
    expect(valuesOf(thread, "description")[0]).toContain("Arrives: Tue 15 Jun 16:30 (America/New_York)");
  });

  test("marks an estimate, and leaves the days of a stay free", () => {
    expect(valuesOf(thread, "summary")).toEqual(["Flight to New York (estimate)", "The Gull"]);
    expect(valuesOf(thread, "status")).toEqual(["TENTATIVE", "CONFIRMED"]);
    expect(valuesOf(thread, "transp")).toEqual(["OPAQUE", "TRANSPARENT"]);
  });

  test("keeps an item's id as its sequence rises, and shares it with no other item or thread", () => {
    const revised = { ...threadOf([OVERNIGHT, STAY]), revision: 9 };
    expect([valuesOf(revised, "uid"), valuesOf(revised, "sequence")]).toEqual([
      valuesOf(thread, "uid"),
      ["9", "9"],
    ]);
    const others = valuesOf({ ...threadOf([FLIGHT, FLIGHT]), key: "two" }, "uid");
    expect(new Set([...valuesOf(thread, "uid"), ...others]).size).toBe(4);
  });

  test("holds any text in lines of at most 75 bytes", () => {
    const holds = (text) => {
      const lines = writeCalendar(saying(text)).split("\r\n");
      expect(
        lines.filter((line) => Buffer.byteLength(line) > 75 || /\p{Cc}/u.test(line) || !line.isWellFormed()),
      ).toEqual([]);
      expect(valuesOf(saying(text), "summary")).toEqual([`${oneLine(text)} (estimate)`]);
    };
    fc.assert(fc.property(anyText, holds), { seed: 5 });
  });

  test("gives back its bookings when it is imported, and does not turn an estimate into one", async () => {
    const { bookings, unread } = await read(writeCalendar(thread));
    const { kind, title, start, end, place, reference } = STAY;
    expect(bookings).toMatchObject([{ kind, title, start, end, place, reference }]);
    expect(unread).toMatchObject([{ reason: expect.stringContaining("not a booking") }]);
  });
});

const PLANNED = threadOf([OVERNIGHT, STAY], {
  problems: [{ message: "It lands late.", itemId: "out" }, { message: "It is over budget." }],
  assumptions: [{ message: "One adult travels." }],
  budget: { currency: "JPY", categories: [], total: { low: 90_000, high: 120_000 } },
});

test("the text follows the locale, and an estimate cannot pass for a real flight", () => {
  expect(writeText(PLANNED, "en-GB")).toContain(
    [
      "~23:00–~16:30 +1 Flight to New York [Estimate]",
      "  Los Angeles (LAX) → New York (JFK)",
      "  about 14 h 30 · US$300–US$540",
      "  Problem: It lands late.",
    ].join("\n"),
  );
  expect(writeText(PLANNED, "en-US")).toContain("Friday, June 18 · Day 5\n11:00 AM Check out · The Gull");
});

test("the text ends each remedy as a sentence, and links the articles that it quotes", () => {
  const url = "https://en.wikivoyage.org/wiki/Leeds";
  const trip = {
    items: [{ ...FLIGHT, links: [{ label: "About", url }] }],
    problems: [{ message: "It is shut.", remedies: ["Move it", "Remove it"] }],
  };
  const text = writeText({ title: "Leeds", trip }, "en-GB");
  expect(text).toContain("Problem: It is shut. Move it. Remove it.");
  expect(text).toContain(`- ${url}\n`);
});

describe("the page", () => {
  const tagsOf = (page) => DomUtils.findAll(() => true, parseDocument(page).children);

  test.each([
    "+1",
    "Estimate",
    "Booked",
    "Source: Your booking",
    "It lands late.",
    "It is over budget.",
    "One adult travels.",
    "¥90,000–¥120,000",
  ])("shows %s", (text) =>
    expect(DomUtils.textContent(parseDocument(writePage(PLANNED, "en-US")))).toContain(text),
  );

  test("has the same tags and attributes whatever its text says", () => {
    const shapeOf = (text) =>
      tagsOf(writePage(saying(text), "de")).map(({ name, attribs }) => [name, ...Object.keys(attribs)]);
    fc.assert(
      fc.property(anyText, (text) => {
        expect(shapeOf(text)).toEqual(shapeOf("plain"));
      }),
      { seed: 5 },
    );
  });

  test("loads nothing, and links only to the web", () => {
    const links = ["javascript:go()", "data:text/html,x", "https://a.example/?a=1&b=2"].map((url) => ({
      label: "Go",
      url,
    }));
    const page = writePage(threadOf([{ ...FLIGHT, links }]), "en");
    expect(page).not.toMatch(/<script|<link|<img|url\(|@import/);
    expect(tagsOf(page).flatMap(({ attribs }) => attribs.href ?? [])).toEqual([
      "#day-2027-06-15",
      links[2].url,
    ]);
  });
});

test("the text gives local travel, marks what a model chose, and credits the traveller with what they named", () => {
  const at = (hour) => `2027-05-05T${hour}:00:00+02:00[Europe/Paris]`;
  const outing = (title, hour, rest) => ({
    id: title,
    kind: "meal",
    title,
    start: at(hour),
    end: at(hour + 1),
    place: { name: title, lat: 49, lon: 2 },
    basis: "estimate",
    source: "A model",
    unverified: true,
    ...rest,
  });
  const train = { minutes: 90, mode: "train" };
  const items = [
    outing("Giverny", 10, { kind: "visit", approach: train, journey: train }),
    outing("Lunch", 12, { approach: { minutes: 8, mode: "taxi" }, price: { amount: 0, currency: "EUR" } }),
    outing("Septime", 20, { chosen: "time", approach: train }),
  ];
  const text = writeText({ title: "Paris", trip: { items, problems: [] } }, "en-GB");
  expect(text).toContain("~08:30–~10:00 Set out · 1 h 30 by train\n10:00–11:00 Giverny*\n");
  expect(text).toContain("Included · Getting there: A short walk or roll, or 8 min by taxi");
  expect(text).toContain("~13:00–~14:30 Travel back · 1 h 30 by train\n20:00–21:00 Septime [Located by AI]");
  expect(text).toContain("* AI suggestion: no source confirms it.");
});

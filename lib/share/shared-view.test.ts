import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { planTrip } from "@/lib/schedule/plan-trip";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import { briefSchema } from "@/lib/trip/brief";
import { stateSchema } from "@/lib/trip/state";
import { addDays, zonedTime } from "@/lib/trip/basics/time";
import { briefFor, briefs, context, placeNamed } from "@/test/trips/briefs";
import { revise } from "@/test/trips/revise";
import { copyOfShared } from "./copy";
import { PLAIN_FIELDS } from "./shared-brief";
import { sharedView } from "./shared-view";

const planned = (brief) => ({ brief, trip: planTrip(brief, context) });
const after = (state, ...operations) => revise(state, operations, context);
const titlesOf = ({ trip }) => trip.items.map(({ title }) => title);
const timesOf = ({ trip }) => trip.items.map(({ kind, start, end }) => [kind, start, end]);
const lisbon = (rest) =>
  planned(
    briefFor(["Lisbon"], "2027-03-12", "2027-03-16", { origin: placeNamed("Oslo"), adults: 2, ...rest }),
  );
const inLisbon = (day, clock) => zonedTime(`2027-03-${day}`, clock, "Europe/Lisbon");

test("a shared page tells of the events that the trip meets, and not of one that was only wished for", async () => {
  const munich = (from, to) => planned(briefFor(["Munich"], from, to, { otherWishes: ["Oktoberfest"] }));
  const [during, before] = [munich("2027-09-24", "2027-09-27"), munich("2027-06-04", "2027-06-07")];
  expect((await sharedView(during)).state.trip.events.join()).toContain("Oktoberfest");
  expect(before.trip.events.join()).toContain("Oktoberfest");
  expect(JSON.stringify((await sharedView(before)).state)).not.toContain("falls outside");
});

const HOTEL = { name: "Casa Amarela", lat: 38.7123456, lon: -9.1298765 };
const BOOKINGS = [
  {
    id: "out",
    kind: "flight",
    title: "TAP to Lisbon",
    flightNumber: "TP761",
    start: zonedTime("2027-03-12", "07:00", "Europe/Oslo"),
    end: inLisbon(12, "10:15"),
    from: { name: "Oslo", lat: 60.19, lon: 11.1, iata: "OSL" },
    to: { name: "Lisbon", lat: 38.77, lon: -9.13, iata: "LIS" },
    price: { amount: 417.53, currency: "EUR" },
  },
  {
    id: "bed",
    kind: "stay",
    title: HOTEL.name,
    place: HOTEL,
    date: "2027-03-12",
    end: inLisbon(16, "10:00"),
  },
  { id: "table", kind: "meal", title: "Table for Ann", start: inLisbon(13, "20:00") },
];

describe("what a traveller typed", () => {
  const SECRET = "zqxsecret";
  const DIGITS = "123456";

  /** Every way of getting words, or a private address, into a trip. */
  function plantings({ departDate, stops }, text, day) {
    const { lat, lon, timeZone } = stops[0].place;
    const place = { name: text, lat: Number(lat.toFixed(2) + DIGITS), lon: Number(lon.toFixed(2) + DIGITS) };
    const date = addDays(departDate, day);
    const booking = (kind, rest) => ({
      op: "book",
      booking: {
        id: `${text}-${kind}`,
        kind,
        title: text,
        reference: text,
        start: zonedTime(date, "12:30", timeZone),
        price: { amount: Number(DIGITS), currency: "USD" },
        links: [{ label: text, url: `https://example.com/${SECRET}` }],
        ...rest,
      },
    });
    const change = (changes) => ({ op: "update_brief", changes });
    return [
      { op: "add", title: text, date },
      { op: "day_trip", name: text, date, place: { ...place, lat: place.lat + 0.2 } },
      { op: "add", title: text, date, start: "12:00", place },
      { op: "add", title: `Dinner ${text}`, date, place },
      ...["stay", "visit", "meal", "other"].map((kind) => booking(kind, { place })),
      booking("stay", { place: { ...place, name: `The ${text}` }, start: undefined, date: departDate }),
      booking("flight", { flightNumber: text, to: place }),
      booking("ground", { from: place, to: { ...place, lat: lat + 0.2 } }),
      change({ breaks: [{ label: text, start: "12:00", end: "15:00" }] }),
      change({ otherWishes: [text], interests: [text], dislikes: [text], skip: [text] }),
      change({ mustSee: [{ name: text, date }], notes: [{ text, date }] }),
      change({ stops: stops.map((stop) => ({ ...stop, stay: { name: text, place } })) }),
      change({ stops: stops.map((stop) => ({ ...stop, place: { ...stop.place, ...place, region: text } })) }),
      change({ origin: { ...placeNamed("Oslo"), name: text }, alreadyThere: null }),
    ];
  }

  /** As if every part of the state had gained a field. */
  const withNewFields = (state) =>
    JSON.parse(JSON.stringify(state), (field, value) =>
      value?.constructor === Object && !["opening", "weather", "suits", "window"].includes(field)
        ? { ...value, addedLater: SECRET }
        : value,
    );

  test("is nowhere in a shared trip or its copy, and neither is their mobility", async () => {
    const texts = fc.constantFrom(
      SECRET,
      `Flat, door code is ${SECRET}`,
      `Museum ${SECRET}`,
      `Lunch near ${SECRET}`,
    );
    const planted = fc.array(fc.tuple(fc.nat(), texts, fc.integer({ min: 1, max: 2 })), {
      minLength: 2,
      maxLength: 5,
    });
    let taken = 0;
    await fc.assert(
      fc.asyncProperty(briefs, planted, async (brief, secrets) => {
        let state = planned({ ...brief, limitedMobility: true });
        for (const [index, text, day] of secrets) {
          const operations = plantings(state.brief, text, day);
          try {
            state = after(state, operations[index % operations.length]);
            taken++;
          } catch (error) {
            if (!(error instanceof RefusedEdit)) throw error;
          }
        }
        const shared = (await sharedView(withNewFields(state))).state;
        const source = JSON.stringify([shared, await copyOfShared(shared, context.now)]);
        expect(
          source.match(
            new RegExp(`.{0,99}(${SECRET}|${DIGITS}\\b|shortWalks|Mobility|short.walks)`, "i"),
          )?.[0],
        ).toBeUndefined();
        expect(JSON.stringify(shared)).not.toMatch(/plannedFor|"assumptions"|"reasons"|"unmet"|"changes":\[/);
        // In some places everyone takes taxis.
        const taxisOf = ({ trip }) => trip.items.filter(({ approach }) => approach?.mode === "taxi");
        const isUsual = planned(brief).trip.sojourns.some(({ byTaxi }) => byTaxi);
        expect(isUsual ? [] : taxisOf(shared)).toEqual([]);
        expect(timesOf(shared)).toEqual(timesOf(state));
        expect(stateSchema.safeParse(shared).error).toBeUndefined();
      }),
      { seed: 12, numRuns: 40 },
    );
    expect(taken).toBeGreaterThan(80);
  });

  test("cannot be held by a field of the brief that is shared as it stands", () => {
    const texts = (schema) =>
      schema?.type === "string"
        ? [schema]
        : Object.values(typeof schema === "object" ? (schema ?? {}) : {}).flatMap(texts);
    const isFree = (field) =>
      texts(z.toJSONSchema(briefSchema.shape[field])).some((text) => !text.enum && !text.pattern);
    expect(PLAIN_FIELDS.filter(isFree)).toEqual([]);
    expect(isFree("otherWishes")).toBe(true);
  });

  test("is listed with what stands in its place, and shown once it is chosen", async () => {
    const state = after(lisbon({ bookings: BOOKINGS }), {
      op: "add",
      title: "Locker pin 9137",
      date: "2027-03-14",
    });
    const { ownWords, state: hidden } = await sharedView(state);
    expect(
      ownWords
        .map(({ text, kind, instead }) => [text, kind, instead])
        .toSorted((a, b) => (a[0] < b[0] ? -1 : 1)),
    ).toEqual([
      ["Casa Amarela", "place", "Stay in Lisbon"],
      ["Locker pin 9137", "title", "Personal plans"],
      ["TAP to Lisbon", "title", "Flight to Lisbon"],
      ["TP761", "flight number", undefined],
      ["Table for Ann", "title", "Meal"],
    ]);
    expect(titlesOf(hidden)).toEqual(
      expect.arrayContaining(ownWords.flatMap(({ instead }) => instead ?? [])),
    );
    for (const { text } of ownWords) {
      const source = JSON.stringify((await sharedView(state, [text])).state);
      expect(ownWords.filter((words) => source.includes(words.text)).map((words) => words.text)).toEqual([
        text,
      ]);
    }
    expect((await sharedView(state, [HOTEL.name])).state.trip.sojourns[0].base).toEqual(HOTEL);
  });

  test("is shown as the guide has it where it names a known place", async () => {
    const sight = lisbon().trip.items.find(({ headline }) => headline);
    const place = { ...sight.place, lat: sight.place.lat + 0.001 };
    const ticket = {
      id: "t",
      kind: "visit",
      title: "Tickets, ref abcxyz",
      place,
      start: inLisbon(14, "10:00"),
    };
    const { items } = (await sharedView(lisbon({ bookings: [ticket] }))).state.trip;
    expect(items.find(({ basis }) => basis === "booked")).toMatchObject({
      title: sight.title,
      place: sight.place,
    });
  });
});

test("a trip with nothing private in it is shown as its owner sees it", async () => {
  const seen = ({ trip: { items, days, budget, links } }) => ({
    items: items.map(({ title, price, place, from, to, links, approach, source }) => ({
      title,
      price,
      place,
      from,
      to,
      links,
      approach,
      source,
    })),
    days,
    budget,
    links,
  });
  await fc.assert(
    fc.asyncProperty(briefs, async (brief) => {
      const state = planned((await sharedView({ brief })).state.brief);
      const { state: shared, ownWords } = await sharedView(state);
      expect(ownWords).toEqual([]);
      expect(seen(shared)).toEqual(seen(state));
    }),
    { seed: 12, numRuns: 25 },
  );
});

test("a town that was added for a day is a known place", async () => {
  const state = after(lisbon(), { op: "day_trip", name: "Setúbal", date: "2027-03-14" });
  const { state: shared, ownWords } = await sharedView(state);
  expect(titlesOf(shared)).toContain("Day trip: Setúbal");
  expect([ownWords, shared.trip.budget]).toEqual([[], state.trip.budget]);
});

test("the cost of taxis does not tell of limited mobility", async () => {
  const costOf = (state) => state.trip.budget.categories.find(({ name }) => name === "Getting around");
  const limited = lisbon({ limitedMobility: true });
  expect(costOf(limited)).not.toEqual(costOf(lisbon()));
  expect(costOf((await sharedView(limited)).state)).toEqual(costOf(lisbon()));
});

test("a problem is worded without the private title, and still points at its item", async () => {
  const clash = { id: "x", kind: "other", title: "Call Dr Berg", start: inLisbon(13, "20:15") };
  const { items, problems } = (await sharedView(lisbon({ bookings: [BOOKINGS[2], clash] }))).state.trip;
  expect(problems).toMatchObject([{ message: expect.stringMatching(/^Personal plans overlaps Meal/) }]);
  expect(items.find(({ id }) => id === problems[0].itemId).title).toBe("Personal plans");
});

describe("a copy", () => {
  const copyOf = async (state) => await copyOfShared((await sharedView(state)).state, context.now);
  const visitsOf = ({ trip }) => trip.items.filter(({ kind }) => kind === "visit").map(({ id }) => id);

  test("has estimates in place of bookings, in one currency, before and after a change", async () => {
    const copy = await copyOf(lisbon({ bookings: BOOKINGS, budget: { amount: 3000, currency: "EUR" } }));
    const changed = after(copy, { op: "swap_days", first: "2027-03-14", second: "2027-03-15" });
    const usual = lisbon().trip.budget.categories.slice(0, 3);
    for (const { trip } of [copy, changed]) {
      expect(trip.items.filter(({ basis }) => basis !== "estimate")).toEqual([]);
      expect(
        new Set(
          [trip.budget, ...trip.items.flatMap(({ price }) => price ?? [])].map(({ currency }) => currency),
        ),
      ).toEqual(new Set(["NOK"]));
      expect(trip.budget.categories.slice(0, 3)).toEqual(usual);
    }
  });

  test("keeps the days as they were edited", async () => {
    const edited = after(lisbon(), { op: "swap_days", first: "2027-03-13", second: "2027-03-14" });
    const { brief, trip } = await copyOf(edited);
    expect(visitsOf({ trip: planTrip(brief, { ...context, previous: trip }) })).toEqual(visitsOf(edited));
  });
});

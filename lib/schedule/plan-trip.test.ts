import { describe, expect, test } from "vitest";
import { daylight } from "@/lib/atlas/daylight";
import { travelGaps } from "@/scripts/eval/days";
import { placeKey } from "@/lib/trip/basics/geo";
import { datesBetween, localClock, localDate } from "@/lib/trip/basics/time";
import { briefFor, context, placeNamed } from "@/test/trips/briefs";
import { planTrip } from "./plan-trip";
import { sightsFor } from "./sights";

const visitsOf = (trip, date) =>
  trip.items.filter(({ kind, start }) => kind === "visit" && (!date || localDate(start) === date));
const named = (trip, name) => trip.items.find(({ kind, title }) => kind === "visit" && title.includes(name));
const sightOf = (brief, { title }) =>
  sightsFor(brief.stops[0].place).sights.find(({ name }) => name === title);

test("no small day has an order with less travel", () => {
  const gaps = travelGaps(15, 1);
  expect(gaps.length).toBeGreaterThan(40);
  expect(gaps.filter((gap) => gap > 0.02)).toEqual([]);
});

describe("must-sees", () => {
  test("they go on the days when they are open, and one at sunset spans it", () => {
    const mustSee = [{ name: "Louvre" }, { name: "orsay" }, { name: "Eiffel", at: "sunset" }];
    const brief = briefFor(["Paris"], "2027-05-03", "2027-05-04", { mustSee });
    const trip = planTrip(brief, context);
    expect(localDate(named(trip, "Louvre").start)).toBe("2027-05-03");
    expect(localDate(named(trip, "Orsay").start)).toBe("2027-05-04");
    const { start, end } = named(trip, "Eiffel");
    const { sunset } = daylight(brief.stops[0].place, localDate(start));
    expect([localClock(start) < sunset, sunset < localClock(end)]).toEqual([true, true]);
    expect(trip.problems).toEqual([]);
  });

  test("one that no source knows is named and not invented", () => {
    const trip = planTrip(
      briefFor(["Paris"], "2027-05-03", "2027-05-06", { mustSee: [{ name: "Museum of Socks" }] }),
      context,
    );
    expect(named(trip, "Socks")).toBeUndefined();
    expect(trip.unmet).toEqual([expect.stringContaining("Museum of Socks is in none of my sources")]);
  });

  test("one that is shut throughout gets the reason", () => {
    const trip = planTrip(
      briefFor(["Paris"], "2027-05-04", "2027-05-04", { mustSee: [{ name: "Louvre" }] }),
      context,
    );
    expect(trip.unmet).toEqual([expect.stringContaining("closed on Tuesdays")]);
  });
});

test("a toddler's nap is kept free, with two or three stops a day", () => {
  const breaks = [{ label: "Nap", start: "13:00", end: "15:00" }];
  const trip = planTrip(
    briefFor(["Lisbon"], "2027-05-08", "2027-05-13", { childAges: [1], dayStart: "09:00", breaks }),
    context,
  );
  for (const date of datesBetween("2027-05-09", "2027-05-12"))
    expect([2, 3]).toContain(visitsOf(trip, date).length);
  const outings = trip.items.filter(({ kind }) => kind !== "stay");
  expect(
    outings.filter(({ start, end }) => localClock(start) < "15:00" && localClock(end) > "13:00"),
  ).toEqual([]);
});

test("interests lead, and dislikes stay out", () => {
  const plain = briefFor(["Paris"], "2027-05-05", "2027-05-06");
  const tagged = (changes, tag) =>
    visitsOf(planTrip({ ...plain, ...changes }, context)).filter((item) =>
      sightOf(plain, item).tags.includes(tag),
    ).length;
  expect(tagged({ interests: ["parks"] }, "parks")).toBeGreaterThan(tagged({}, "parks"));
  expect(tagged({}, "museums")).toBeGreaterThan(0);
  expect(tagged({ dislikes: ["museums"] }, "museums")).toBe(0);
});

test("a long stay has day trips, free days, and sights in its last week", () => {
  const trip = planTrip(briefFor(["Lisbon"], "2027-05-01", "2027-05-21"), context);
  expect(visitsOf(trip).filter(({ journey }) => journey).length).toBeGreaterThanOrEqual(2);
  expect(
    trip.days.filter(({ notes }) => notes?.some((note) => note.startsWith("A free day"))).length,
  ).toBeGreaterThanOrEqual(3);
  expect(visitsOf(trip).filter(({ start }) => start >= "2027-05-15").length).toBeGreaterThanOrEqual(4);
});

test("the day of landing after a long flight is light", () => {
  const trip = planTrip(
    briefFor(["Rome"], "2027-05-03", "2027-05-07", { origin: placeNamed("Toronto"), pace: "packed" }),
    context,
  );
  const landing = localDate(trip.sojourns[0].arrive);
  expect(visitsOf(trip, landing).length).toBeLessThanOrEqual(2);
  expect(trip.days.find(({ date }) => date === landing).notes).toContain(
    "A light day after the long flight.",
  );
  expect(visitsOf(trip, "2027-05-06").length).toBeGreaterThan(3);
});

test("in fierce heat nothing outdoors is in the early afternoon", () => {
  const brief = briefFor(["Seville"], "2027-07-06", "2027-07-08");
  const outdoors = visitsOf(planTrip(brief, context)).filter(
    (item) => sightOf(brief, item)?.indoors === false,
  );
  expect(outdoors.length).toBeGreaterThan(2);
  expect(
    outdoors.filter(({ start, end }) => localClock(start) < "16:00" && localClock(end) > "12:00"),
  ).toEqual([]);
});

test("a wet forecast that arrives later moves that day indoors", () => {
  const brief = briefFor(["Paris"], "2027-01-06", "2027-01-08");
  const previous = planTrip(brief, context);
  const outdoorsOn = (trip, date) =>
    visitsOf(trip, date).filter((item) => !sightOf(brief, item).indoors).length;
  const date = previous.days.map((day) => day.date).find((each) => outdoorsOn(previous, each) > 1);
  const forecast = { date, basis: "forecast", highC: 8, lowC: 3, rainChance: 0.9, source: "test" };
  const live = { weather: { [placeKey(brief.stops[0].place)]: [forecast] } };
  const trip = planTrip(brief, { ...context, live, previous });
  expect(outdoorsOn(trip, date)).toBe(0);
  expect(visitsOf(trip, date).length).toBeGreaterThan(1);
});

test("a place outside the guide says that it has no sights, takes a provider's, and keeps them when it is away", () => {
  const brief = briefFor(["Peoria, Illinois"], "2027-05-04", "2027-05-06");
  const { place } = brief.stops[0];
  const bare = planTrip(brief, context);
  expect(bare.items.filter(({ kind }) => kind === "visit").map(({ title }) => title)).toEqual([
    "A look round Peoria",
  ]);
  expect(bare.days[1].notes).toEqual([expect.stringMatching(/^No sights for Peoria yet\./)]);

  const sights = [1, 2, 3, 4, 5, 6].map((n) => ({
    name: `Sight ${n}`,
    lat: place.lat + n / 200,
    lon: place.lon,
    why: "",
    minutes: 90,
    tags: [],
    url: "https://example.org/",
  }));
  const live = {
    sights: { [placeKey(place)]: { sights, source: { label: "A provider", url: "https://example.org/" } } },
  };
  const filled = planTrip(brief, { ...context, live, previous: bare });
  expect(visitsOf(filled).map(({ source }) => source)).toEqual(Array(6).fill("A provider"));
  expect(planTrip(brief, { ...context, previous: filled }).items).toEqual(filled.items);
});

test("a public holiday is noted, and only a trip abroad links to entry rules", () => {
  const from = (origin) =>
    planTrip(briefFor(["Paris"], "2027-07-12", "2027-07-16", { origin: placeNamed(origin) }), context);
  expect(from("Lyon").days.find(({ date }) => date === "2027-07-14").notes[0]).toMatch(/^Public holiday/);
  expect(from("Lyon").links).toEqual([]);
  expect(from("Toronto").links[0].label).toBe("Check entry rules for France");
});

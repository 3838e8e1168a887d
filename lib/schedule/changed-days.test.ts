import { expect, test } from "vitest";
import { localClock, localDate } from "@/lib/trip/basics/time";
import { distanceKm } from "@/lib/trip/basics/geo";
import { drivingByDate } from "@/lib/trip/day/driving";
import { minutesOf } from "@/lib/trip/items";
import { briefFor, context, placeNamed } from "@/test/trips/briefs";
import { revise } from "@/test/trips/revise";
import { planTrip } from "./plan-trip";

const planned = (stops, from, to, rest) => {
  const brief = briefFor(stops, `2027-${from}`, `2027-${to}`, rest);
  return { brief, trip: planTrip(brief, context) };
};
const staying = (nights, from, to, rest) =>
  planned([], from, to, {
    stops: Object.entries(nights).map(([name, each]) => ({ place: placeNamed(name), nights: each })),
    ...rest,
  });
const visits = ({ trip }) => trip.items.filter(({ kind }) => kind === "visit");
const titles = (state) => visits(state).map(({ title }) => title);
const named = (state, name) => visits(state).find(({ title }) => title.includes(name));
const dateOf = (state, name) => localDate(named(state, name).start);
const on = (state, date) => visits(state).filter(({ start }) => localDate(start) === date);
const rainOn = (state, date) => revise(state, [{ op: "mark_day", date, as: "wet" }], context);
const notesOn = ({ trip }, date) => trip.days.find((day) => day.date === date).notes.join(" ");

test.each([
  ["New York", "Central Park"],
  ["London", "Hyde Park"],
  ["Paris", "Luxembourg Gardens"],
  ["Madrid", "Retiro"],
  ["Rome", "Colosseum"],
])("rain in %s moves %s, a must-see, to a dry day", (city, name) => {
  const state = planned([city], "05-05", "05-10", { mustSee: [{ name }] });
  const wet = dateOf(state, name);
  expect(dateOf(rainOn(state, wet), name)).not.toBe(wet);
});

test("what was asked for on a wet day stays, and the day says that it is outdoors", () => {
  const date = "2027-05-07";
  const state = rainOn(
    planned(["New York"], "05-05", "05-10", { mustSee: [{ name: "Central Park", date }] }),
    date,
  );
  expect(dateOf(state, "Central Park")).toBe(date);
  expect(notesOn(state, date)).toMatch(/Central Park.* outdoors/);
  expect(notesOn(state, date)).not.toContain("indoors");
});

test.each([
  ["Paris", "Louvre", "Orsay"],
  ["London", "British Museum", "Tower of London"],
  ["Madrid", "Prado", "Royal Palace"],
  ["New York", "Modern Art", "Metropolitan"],
  ["Vienna", "Schönbrunn", "Kunsthistorisches"],
])("in %s, %s moved to the day of %s sends a sight back", (city, name, other) => {
  const state = planned([city], "09-15", "09-20");
  const [left, date] = [dateOf(state, name), dateOf(state, other)];
  const moved = revise(state, [{ op: "move", itemId: named(state, name).id, date }], context);
  const had = on(state, date).map(({ id }) => id);
  expect(dateOf(moved, name)).toBe(date);
  expect(on(moved, left).filter(({ id }) => had.includes(id))).not.toEqual([]);
  expect(moved.trip.problems).toEqual([]);
});

test("dinner leaves the district of a sight that is swapped out", () => {
  const state = planned(["Sydney"], "04-12", "04-16", {
    origin: placeNamed("Melbourne"),
    childAges: [9, 12],
    stepFree: true,
    limitedMobility: true,
    mustSee: [{ name: "Taronga Zoo" }, { name: "Opera House" }],
  });
  const beach = named(state, "Bondi");
  const kmToDinner = ({ trip }) =>
    distanceKm(
      trip.items.find(({ meal, start }) => meal === "dinner" && localDate(start) === localDate(beach.start))
        .place,
      beach.place,
    );
  expect(kmToDinner(state)).toBeLessThan(2);
  expect(kmToDinner(revise(state, [{ op: "swap", itemId: beach.id }], context))).toBeGreaterThan(2);
});

test("a one-night stop that is reached late keeps the next morning for its main sight", () => {
  const state = staying({ "Sacred Valley": 2, "Machu Picchu": 1, Cusco: 2 }, "05-06", "05-11");
  expect(minutesOf(named(state, "citadel"))).toBe(210);
});

test("Moab is stayed in for Arches, also by those who cannot walk far", () => {
  expect(titles(planned(["Moab"], "05-10", "05-12", { limitedMobility: true }))).toContain(
    "Arches scenic drive",
  );
});

test("a day trip goes when its town becomes a stop", () => {
  const before = planned(["Killarney"], "06-19", "06-26");
  expect(titles(before)).toContain("Day trip: Dingle");
  for (const mustSee of [undefined, [{ name: "Dingle" }]]) {
    const { brief } = staying({ Killarney: 7, Dingle: 2 }, "06-19", "06-28", { mustSee });
    const after = { trip: planTrip(brief, { ...context, previous: before.trip }) };
    expect(titles(after)).not.toContain("Day trip: Dingle");
    expect(titles(after)).toContain("Slea Head Drive");
    expect(after.trip.problems).toEqual([]);
  }
});

test("a children's museum is for parties with children", () => {
  const week = (rest) => titles(planned(["Mexico City"], "03-08", "03-16", rest));
  expect(week({ interests: ["museums", "science"] })).not.toContain("Papalote Children's Museum");
  expect(week({ childAges: [7] })).toContain("Papalote Children's Museum");
});

test("game drives keep their hours when a night moves between camps", () => {
  const safari = (first, second) =>
    staying({ "Masai Mara": first, Amboseli: second }, "08-15", "08-23", { purpose: "safari" });
  const after = { trip: planTrip(safari(5, 3).brief, { ...context, previous: safari(4, 4).trip }) };
  const mornings = visits(after).filter(({ title }) => title === "Morning game drive");
  expect(mornings.filter(({ start }) => localClock(start) > "09:00")).toEqual([]);
  expect(on(after, "2027-08-19").map(({ title }) => title)).toEqual([
    "Morning game drive",
    "Afternoon game drive",
  ]);
});

test.each([
  ["Las Vegas", "Zion", "Moab"],
  ["Rome", "Florence", "Venice"],
  ["Madrid", "Seville", "Granada"],
  ["Tokyo", "Kyoto", "Osaka"],
  ["Berlin", "Prague", "Vienna"],
])("a night moved from %s takes nothing from %s", (first, middle, last) => {
  const route = (one, other) => staying({ [first]: one, [middle]: 2, [last]: other }, "05-11", "05-18");
  const before = route(3, 2);
  const after = { trip: planTrip(route(2, 3).brief, { ...context, previous: before.trip }) };
  const there = visits(before).filter(({ place }) => distanceKm(place, placeNamed(middle)) < 25);
  expect(there.length).toBeGreaterThan(3);
  expect(titles(after)).toEqual(expect.arrayContaining(there.map(({ title }) => title)));
});

test("a drive to the flight home that is over the limit gets a night on the way", () => {
  const state = planned(["Zion", "Grand Canyon"], "05-08", "05-15", {
    origin: placeNamed("Chicago"),
    gettingAround: "car",
    gateways: { in: "LAS" },
    drivingHours: 3.5,
  });
  const home = state.trip.items.findLast(({ kind }) => kind === "flight");
  expect([localDate(home.start), home.from.iata]).toEqual(["2027-05-15", "LAS"]);
  expect(state.trip.sojourns.at(-1).isHalt).toBe(true);
  expect(drivingByDate(state.trip.items).get("2027-05-15").minutes).toBeLessThanOrEqual(225);
});

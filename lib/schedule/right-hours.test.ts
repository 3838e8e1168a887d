import { describe, expect, it } from "vitest";
import { placeKey } from "@/lib/trip/basics/geo";
import { localClock, localDate } from "@/lib/trip/basics/time";
import { planTrip } from "./plan-trip";
import { briefOf, now } from "./route/test-briefs";

const stay = (origin, stop, from, to, rest) =>
  briefOf(origin, [stop], { departDate: `2027-${from}`, returnDate: `2027-${to}`, ...rest });
const plan = (...given) => planTrip(stay(...given), { now });
const named = ({ items }, title) => items.find((item) => item.kind === "visit" && item.title.includes(title));
const dayOf = ({ days }, { start }) => days.find(({ date }) => date === localDate(start));
const beside = ({ items }, { start }) => items.filter((item) => localDate(item.start) === localDate(start));
const visits = ({ items }) => items.filter(({ kind }) => kind === "visit");

describe("an early start", () => {
  it.each([
    ["Istanbul", "Cappadocia", "05-10", "05-14", "balloon", "05:30"],
    ["Nairobi", "Masai Mara", "08-10", "08-14", "Morning game drive", "07:00"],
    ["Santiago", "Torres del Paine", "02-10", "02-15", "Base of the Towers", "08:30"],
  ])("from %s to %s", (origin, stop, from, to, sight, latest) => {
    const trip = plan(origin, stop, from, to);
    expect(localClock(named(trip, sight).start) <= latest).toBe(true);
    expect(trip.problems).toEqual([]);
  });

  it("gives way to the traveller's own: the drive goes later, and no balloon flies at ten", () => {
    const safari = plan("Nairobi", "Masai Mara", "08-10", "08-14", { dayStart: "09:00" });
    expect(localClock(named(safari, "game drive").start) >= "09:00").toBe(true);
    const wishes = { dayStart: "09:00", mustSee: [{ name: "Hot-air balloon flight" }] };
    const trip = plan("Istanbul", "Cappadocia", "05-10", "05-14", wishes);
    expect(named(trip, "balloon")).toBeUndefined();
    expect(trip.unmet.join()).toContain("balloon");
  });

  it("is followed by lunch", () => {
    const trip = plan("Nairobi", "Masai Mara", "08-10", "08-14");
    expect(beside(trip, named(trip, "game drive")).map(({ meal }) => meal)).toContain("lunch");
  });
});

it("ends a sunset hike with the light", () => {
  const mustSee = [{ name: "Delicate Arch", at: "sunset" }];
  const trip = plan("Denver", "Moab", "05-10", "05-14", { mustSee });
  const hike = named(trip, "Delicate Arch");
  expect(localClock(hike.end) > "19:30").toBe(true);
  expect(localClock(hike.end) <= dayOf(trip, hike).light.until).toBe(true);
});

it("starts a far half-day visit in the morning, and says where lunch is", () => {
  const trip = plan("Buenos Aires", "El Calafate", "02-10", "02-14");
  const glacier = named(trip, "Perito Moreno");
  expect(localClock(glacier.start) < "12:00").toBe(true);
  expect(dayOf(trip, glacier).notes.join()).toContain("Have lunch while you are at Perito Moreno");
});

it("sees Mesa Arch and Grand View Point on one drive", () => {
  const trip = plan("Denver", "Moab", "10-10", "10-15");
  const there = visits(trip).filter(({ title }) => /Mesa Arch|Grand View Point/.test(title));
  expect(there.map(({ title }) => title)).toEqual(["Mesa Arch and Grand View Point"]);
});

describe("for adults", () => {
  it("keeps a theme park that people come for, unless they dislike them", () => {
    expect(named(plan("Miami", "Cancun", "02-10", "02-15"), "Xcaret")).toBeDefined();
    expect(named(plan("Denver", "Los Angeles", "04-10", "04-17"), "Disneyland")).toBeDefined();
    const dislikes = ["theme parks"];
    expect(named(plan("Miami", "Cancun", "02-10", "02-15", { dislikes }), "Xcaret")).toBeUndefined();
  });

  it("keeps a six-hour evening tour, with lunch before it and a word on dinner", () => {
    const brief = stay("Oslo", "Tromsø", "01-20", "01-25");
    const { place } = brief.stops[0];
    const sight = {
      name: "Aurora chase",
      lat: place.lat,
      lon: place.lon,
      why: "Inland by minibus.",
      minutes: 360,
      tags: ["nature"],
      bestAt: "evening",
      url: "https://example.com/",
    };
    const advice = { places: [{ key: placeKey(place), sights: [sight] }] };
    const trip = planTrip({ ...brief, advice }, { now });
    const tour = named(trip, "Aurora chase");
    expect(localClock(tour.start) >= "17:30").toBe(true);
    expect(beside(trip, tour).flatMap(({ meal }) => meal ?? [])).toEqual(["lunch"]);
    expect(dayOf(trip, tour).notes.join()).toContain("runs through dinner time");
  });
});

describe("skiing", () => {
  const skiDays = (trip) =>
    visits(trip).filter(({ title }) => /Aspen Mountain|Snowmass|Skiing at Aspen/.test(title));

  it("fills most days of a ski holiday, until they say that they dislike sport", () => {
    const brief = stay("Denver", "Aspen", "02-07", "02-14");
    const previous = planTrip(brief, { now });
    expect(new Set(skiDays(previous).map(({ start }) => localDate(start))).size).toBe(6);
    expect(visits(planTrip(brief, { now, previous }))).toEqual(visits(previous));
    expect(skiDays(planTrip({ ...brief, dislikes: ["sport"] }, { now, previous }))).toEqual([]);
  });

  it("gets a day where it is one draw among others, in season only", () => {
    expect(named(plan("Toronto", "Banff", "01-20", "01-25"), "Sunshine Village")).toBeDefined();
    expect(named(plan("Toronto", "Banff", "07-20", "07-25"), "Sunshine Village")).toBeUndefined();
  });
});

it.each(["Paris", "Rome", "Tokyo"])("changes only the meals in %s when a diet is named later", (city) => {
  const brief = stay("London", city, "05-10", "05-16");
  const previous = planTrip(brief, { now });
  const trip = planTrip({ ...brief, otherWishes: ["vegan"] }, { now, previous });
  const sights = (each) =>
    visits(each)
      .map(({ id, start }) => `${localDate(start)} ${id}`)
      .sort();
  const meals = ({ items }) => items.filter(({ meal }) => meal).map(({ title, note }) => `${title} ${note}`);
  expect(sights(trip)).toEqual(sights(previous));
  expect(meals(trip)).toHaveLength(meals(previous).length);
  expect(meals(trip)).not.toEqual(meals(previous));
});

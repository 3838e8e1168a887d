import { expect, test } from "vitest";
import { plainBriefSchema, resolvePlainBrief } from "@/lib/agent/coordinator/tools/plain-brief";
import { apply } from "@/lib/apply/apply";
import { sharedView } from "@/lib/share/shared-view";
import { localClock } from "@/lib/trip/basics/time";
import { plannedFrom } from "@/test/trips/anchored";
import { context } from "@/test/trips/briefs";

/** The arguments are a model's, so this is its path too. */
const plan = (given) => plannedFrom(resolvePlainBrief(plainBriefSchema.parse(given), undefined).changes);
const edit = (state, ...operations) => apply(state, operations, context).state;
const titles = ({ trip }, kind) => trip.items.filter((item) => item.kind === kind).map(({ title }) => title);

const inPort = (leaves) =>
  plan({
    stops: [{ place: "Civitavecchia", call: { by: "ship", arrives: "07:00", leaves } }],
    departDate: "2027-05-12",
  });
const conference = {
  origin: "London",
  stops: [{ place: "Munich" }],
  workHours: [{ from: "2027-03-10", to: "2027-03-11" }],
};

test("a ship at Civitavecchia is there for Rome, and the day says when to leave", () => {
  const { trip } = inPort("18:00");
  expect(titles({ trip }, "visit")).toContain("Colosseum");
  expect(trip.days[0].notes[0]).toBe(
    "Leave Rome by 15:05 at the latest, to be at the ship by 16:45 for all aboard at 18:00.",
  );
});

test("a call too short for the city offers the port's own town", () => {
  const state = inPort("12:30");
  const [{ code, choices }] = state.trip.problems;
  expect(code).toBe("problem.call-too-short");
  const { brief, trip } = edit(state, ...choices[0].operations);
  expect([brief.stops[0].place.name, trip.problems]).toEqual(["Civitavecchia", []]);
});

test("a layover that is given nights becomes a stay", () => {
  const state = plan({
    origin: "Oslo",
    stops: [{ place: "Vienna", call: { by: "plane", arrives: "08:00", hours: 9 } }],
    departDate: "2027-05-12",
  });
  expect(titles(edit(state, { op: "set_length", nights: 2 }), "stay")).toHaveLength(1);
});

test("the stay is by the venue, and a day that a model writes waits for work to end", () => {
  const state = plan({ ...conference, venue: { name: "Messe" } });
  expect(state.trip.sojourns[0].base.lon).toBeCloseTo(11.7, 1);
  const { trip } = edit(state, {
    op: "write_days",
    days: [{ date: "2027-03-10", entries: [{ title: "Marienplatz", start: "15:00", minutes: 45 }] }],
  });
  expect(localClock(trip.items.find(({ writtenFor }) => writtenFor).start) > "17:00").toBe(true);
  expect(trip.problems).toEqual([]);
});

test("nobody sets out before work ends", () => {
  const { trip } = plan({
    origin: "London",
    stops: [{ place: "Dublin" }],
    departDate: "2027-03-12",
    returnDate: "2027-03-14",
    setOutAfter: "17:30",
  });
  expect(trip.items[0].start >= "2027-03-12T17:30").toBe(true);
});

test("the number of rooms sets the price and the search, and a host's bed costs nothing", () => {
  const given = {
    origin: "Leeds",
    stops: [{ place: "Paris", stay: "Belleville" }],
    departDate: "2027-05-03",
    nights: 3,
    adults: 4,
  };
  const [shared, apart, hosted] = [{}, { rooms: 4 }, { hosted: true }].map((wish) =>
    plan({ ...given, ...wish }).trip.items.find(({ kind }) => kind === "stay"),
  );
  expect(apart.price.amount / shared.price.amount).toBeCloseTo(2, 0);
  expect(apart.links[0].url).toContain("no_rooms=4");
  expect([apart.place.lon, hosted.price]).toEqual([2.377, undefined]);
});

test("a shared page has the hours of work, and nothing of the venue, the steps or the home", async () => {
  const state = plan({
    ...conference,
    venue: { name: "Zyxco HQ", lat: 48.1717, lon: 11.6161 },
    stepFree: true,
    adults: 2,
    joiners: [{ from: "Madrid" }],
  });
  const { state: shown } = await sharedView(state);
  expect(titles(shown, "other")).toEqual(["Work", "Work"]);
  expect(shown.trip.problems).toEqual([]);
  expect(JSON.stringify(shown.trip.items.filter(({ kind }) => kind !== "visit"))).not.toMatch(
    /wheelchair|step-free|assistance/i,
  );
  expect(JSON.stringify(shown)).not.toMatch(/Zyxco|48\.1717|11\.6161|limitedMobility|"stepFree":true/);
});

test("a shared day in port keeps its rides and its leave-by time", async () => {
  const state = inPort("18:00");
  const { state: shown } = await sharedView(state);
  expect(shown.trip.items.map(({ title }) => title)).toEqual(state.trip.items.map(({ title }) => title));
  expect(shown.trip.days[0].notes).toEqual(state.trip.days[0].notes);
});

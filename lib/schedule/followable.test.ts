import { describe, expect, test } from "vitest";
import { placeKey } from "@/lib/trip/basics/geo";
import { localClock, localDate, minutesBetween } from "@/lib/trip/basics/time";
import { briefFor, context, placeNamed } from "@/test/trips/briefs";
import { revise } from "@/test/trips/revise";
import { planTrip } from "./plan-trip";

const planned = (stops, from, to, rest) => {
  const brief = briefFor(stops, `2027-${from}`, `2027-${to}`, rest);
  return { brief, trip: planTrip(brief, context) };
};
const after = (state, ...operations) => revise(state, operations, context);
const visitsOf = ({ trip }) => trip.items.filter(({ kind }) => kind === "visit");
const named = (state, name) => visitsOf(state).find(({ title }) => title.includes(name));
const titlesOf = (state) => visitsOf(state).map(({ title }) => title);
const notesOf = ({ trip }) => trip.days.flatMap(({ notes = [] }) => notes).join(" ");
const fromLondon = { origin: placeNamed("London") };

describe("checking in and out", () => {
  const clashes = ({ trip }) =>
    trip.items
      .filter(({ kind }) => kind === "stay")
      .flatMap((stay) => [stay.start, stay.end])
      .filter((time) => visitsOf({ trip }).some(({ start, end }) => start <= time && time <= end));

  test.each([["Rome"], ["Marrakesh"], ["Tenerife"], ["Amsterdam", "Paris"]])(
    "never falls in the middle of a visit in %s",
    (...stops) => expect(clashes(planned(stops, "04-15", "04-20", fromLondon))).toEqual([]),
  );

  test("says to leave the bags where the day starts before the room is ready", () => {
    expect(notesOf(planned(["Paris"], "04-15", "04-20", fromLondon))).toContain("Leave your bags");
    expect(notesOf(planned(["Paris"], "04-15", "04-20"))).not.toContain("Leave your bags");
  });

  test("makes way for an edit, and goes back when there is no need", () => {
    const oulu = placeNamed("Oulu");
    const places = [{ key: placeKey(oulu), stay: { name: "Hotel Lasaretti", lat: oulu.lat, lon: oulu.lon } }];
    const before = planned(["Oulu"], "04-15", "04-17", { advice: { places } });
    const add = { op: "add", title: "Walk", date: "2027-04-17", start: "10:00", minutes: 120 };
    const checkOut = ({ trip }) => localClock(trip.items.find(({ kind }) => kind === "stay").end);
    const edited = after(before, add);
    expect([checkOut(before), checkOut(edited)]).toEqual(["11:00", "10:00"]);
    expect(notesOf(edited)).toContain("keep your bags");
    expect(checkOut(after(edited, { op: "remove", itemId: "added-walk" }))).toBe("11:00");
  });
});

describe("a daily nap", () => {
  const family = { childAges: [4, 9], breaks: [{ label: "nap", start: "13:00", end: "15:00" }] };

  test("is taken in a theme park, and the day says so", () => {
    const state = planned(["Orlando"], "03-20", "03-26", family);
    expect(localClock(named(state, "Magic Kingdom").start) < "11:00").toBe(true);
    expect(notesOf(state)).toContain("Magic Kingdom takes the whole day");
    expect(state.trip.unmet).toEqual([expect.stringMatching(/\(nap\) is not kept free at .*Magic Kingdom/)]);
    expect(state.trip.problems).toEqual([]);
  });

  test("is kept free where the parks are not what people come for", () => {
    expect(named(planned(["Tokyo"], "03-20", "03-28", family), "Disneyland")).toBeUndefined();
  });

  test("gives way to a day trip only where that was asked for", () => {
    const state = planned(["Lisbon"], "05-08", "05-15", family);
    expect(named(state, "Sintra")).toBeUndefined();
    const edited = after(state, { op: "add", title: "Sintra", date: "2027-05-11" });
    expect(localClock(named(edited, "Sintra").start) < "11:00").toBe(true);
    expect(edited.trip.problems).toEqual([]);
  });
});

describe("a long stay in a small place", () => {
  const state = planned(["Dubrovnik"], "07-03", "07-17", fromLondon);

  test("has its best-known sight in the first week, and something on its first whole day", () => {
    expect(localDate(named(state, "City walls").start) < "2027-07-10").toBe(true);
    expect(visitsOf(state).map(({ start }) => localDate(start))).toContain("2027-07-04");
  });

  test("takes a day trip whose long ride runs into lunchtime", () => {
    expect(titlesOf(state)).toContain("Day trip: Kotor");
  });
});

test("a place outside the guide gets the cities nearby, and somewhere to read up on it", () => {
  const state = planned(["Haarlem"], "05-10", "05-15");
  expect(titlesOf(state)).toContain("Day trip: Amsterdam");
  expect(state.trip.links.map(({ label }) => label)).toEqual(["What to see in Haarlem"]);
  expect(state.trip.unmet).toEqual([expect.stringContaining("I know little of Haarlem")]);
});

test("no day trip is made twice, or to another stop of the trip", () => {
  const tripsOf = (stops) =>
    titlesOf(planned(stops, "05-01", "05-25")).filter((title) => title.includes("Nara"));
  expect(tripsOf(["Osaka", "Kyoto"])).toEqual(["Day trip: Nara"]);
  expect(tripsOf(["Kyoto", "Nara"])).not.toContain("Day trip: Nara");
});

test("Christmas Day holds nothing that needs a ticket office, but a church", () => {
  const state = planned(["London"], "12-23", "12-26", { pace: "packed" });
  const christmas = visitsOf(state).filter(({ start }) => localDate(start) === "2027-12-25");
  expect(christmas.length).toBeGreaterThan(0);
  expect(christmas.filter(({ title, price }) => price.amount > 0 && !/Abbey|Cathedral/.test(title))).toEqual(
    [],
  );
});

test("a short morning starts later, rather than wait for lunch", () => {
  const { trip } = planned(["Prague"], "05-03", "05-12", { pace: "relaxed" });
  const waits = trip.items.flatMap((item, index) =>
    item.meal === "lunch" && trip.items[index - 1].kind === "visit"
      ? minutesBetween(trip.items[index - 1].end, item.start)
      : [],
  );
  expect(waits.length).toBeGreaterThan(3);
  expect(Math.max(...waits)).toBeLessThan(75);
});

test("new interests leave the sights that stay on their days", () => {
  const before = planned(["Lisbon"], "05-10", "05-15");
  const changes = { interests: ["food"], dislikes: ["museums"] };
  const { trip } = after(before, { op: "update_brief", changes });
  expect(trip.changes.join(" ")).toContain("Took out");
  expect(trip.changes.join(" ")).not.toContain("Moved");
});

describe("a date lived twice across the date line", () => {
  const stops = [
    { place: placeNamed("Auckland") },
    { place: placeNamed("Honolulu"), arriveDate: "2027-03-19" },
  ];
  const state = planned([], "03-15", "03-24", { stops });
  const add = (again) => after(state, { op: "add", title: "Call home", date: "2027-03-19", again });
  const call = ({ trip }) => trip.items.find(({ title }) => title === "Call home");

  test("takes an addition on the side that was asked for", () => {
    expect(call(add(false)).start).toContain("Pacific/Auckland");
    expect(call(add(true)).start).toContain("Pacific/Honolulu");
  });

  test("keeps a moved item on its own side", () => {
    const moved = after(add(false), { op: "move", itemId: call(add(false)).id, date: "2027-03-20" });
    expect(call(moved).start).toContain("Pacific/Auckland");
  });
});

test("every sum that a remedy names would solve the problem", () => {
  for (const amount of [1500, 1900, 2100]) {
    const rest = { ...fromLondon, adults: 2, childAges: [6], standard: "middling" };
    const within = (limit) =>
      planned(["Lisbon"], "05-10", "05-15", { ...rest, budget: { amount: limit, currency: "GBP" } }).trip;
    const [, needed] = /Raise the budget to about £([\d,]+\d)/.exec(
      within(amount).problems[0].remedies.join(" "),
    );
    expect(within(Number(needed.replace(",", ""))).problems).toEqual([]);
  }
});

test.each([
  ["Siem Reap", "Angkor Wat"],
  ["Luxor", "Karnak"],
  ["Jaipur", "Amber Fort"],
])("in the heat of %s, %s is seen first thing and not left out", (stop, sight) => {
  expect(localClock(named(planned([stop], "04-13", "04-16"), sight).start) < "10:00").toBe(true);
});

test("a dinner is not moved to the stay where that would make a later visit overrun", () => {
  const state = planned(["Hamburg", "Singapore"], "01-14", "01-27", {
    origin: placeNamed("Denver"),
    departTime: "afternoon",
    dayStart: "07:30",
  });
  expect(named(state, "Night Safari")).toBeDefined();
  expect(state.trip.problems).toEqual([]);
});

test("nobody is sent back to a beach that has what they dislike", () => {
  const { trip } = planned(["Cancun"], "05-01", "05-10", { dislikes: ["views"] });
  const beaches = trip.items
    .filter(({ title }) => title === "Time at the beach")
    .map(({ place }) => place.name);
  expect(beaches.length).toBeGreaterThan(0);
  expect(beaches).not.toContain("Playa Delfines");
});

test("days that end at seven still have an early dinner", () => {
  const { trip } = planned(["Lisbon"], "05-10", "05-13", { childAges: [5], dayEnd: "19:00" });
  expect(trip.items.filter(({ meal }) => meal === "dinner").length).toBeGreaterThanOrEqual(3);
  expect(trip.problems).toEqual([]);
});

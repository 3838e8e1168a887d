import { expect, test } from "vitest";
import { localClock, localDate, zonedTime } from "@/lib/trip/basics/time";
import { briefFor, context, placeNamed } from "@/test/trips/briefs";
import { revise } from "@/test/trips/revise";
import { planTrip } from "./plan-trip";

const planned = (stops, from, to, rest) => {
  const brief = briefFor(stops, `2027-${from}`, `2027-${to}`, rest);
  return { brief, trip: planTrip(brief, context) };
};
const dinnersOf = ({ trip }) => trip.items.filter(({ meal }) => meal === "dinner");
const named = ({ trip }, name) =>
  trip.items.find(({ kind, title }) => kind !== "meal" && title.includes(name));

test("every day makes room when one list of edits retimes them all", () => {
  const state = planned(["Barcelona"], "07-12", "07-18", { childAges: [8, 12] });
  const edits = dinnersOf(state).map(({ id }) => ({ op: "retime", itemId: id, start: "16:30" }));
  expect(revise(state, edits, context).trip.problems).toEqual([]);
});

test("taking out every dinner is said", () => {
  const state = planned(["Barcelona"], "07-12", "07-18");
  const edits = dinnersOf(state).map(({ id }) => ({ op: "remove", itemId: id }));
  expect(revise(state, edits, context).trip.changes).toEqual([expect.stringMatching(/^Took out dinner on/)]);
});

test("a sight added with no date keeps off the day of a day trip", () => {
  const state = planned(["Lisbon"], "05-10", "05-15", { skip: ["São Jorge Castle"] });
  const added = revise(state, [{ op: "add", title: "São Jorge Castle" }], context);
  expect(localDate(named(added, "Jorge").start)).not.toBe(localDate(named(state, "Day trip").start));
});

test("the day offered for a sight that is shut is one that takes it", () => {
  const state = planned(["Paris"], "05-03", "05-07", { origin: placeNamed("Oslo") });
  const { trip } = revise(
    state,
    [{ op: "move", itemId: named(state, "Louvre").id, date: "2027-05-04" }],
    context,
  );
  expect(trip.problems[0].remedies[0]).toBe("Move Louvre to Wed 5 May");
});

test("something added during a journey between time zones keeps its time at the next run", () => {
  const state = planned(["Rome", "Istanbul"], "08-22", "09-02");
  const date = localDate(state.trip.sojourns[0].leave);
  const { brief, trip } = revise(state, [{ op: "add", title: "Call home", date, start: "09:34" }], context);
  expect(planTrip(brief, { ...context, previous: trip }).items).toEqual(trip.items);
});

test("a day trip turns out lesser sights, and the great ones find another day", () => {
  const state = planned(["Paris"], "05-07", "05-10", {
    origin: placeNamed("Rotterdam"),
    limitedMobility: true,
  });
  const date = localDate(named(state, "Louvre").start);
  const added = revise(state, [{ op: "add", title: "Giverny", date }], context);
  expect(localDate(named(added, "Louvre").start)).not.toBe(date);
  expect(added.trip.problems).toEqual([]);
});

test("a booking that takes a great sight's hours does not cost the trip that sight", () => {
  const state = planned(["Venice"], "05-11", "05-14");
  const date = localDate(named(state, "Doge").start);
  const [start, end] = ["09:30", "18:00"].map((clock) => zonedTime(date, clock, "Europe/Rome"));
  const booked = revise(
    state,
    [{ op: "book", booking: { id: "class", kind: "other", title: "Rowing class", start, end } }],
    context,
  );
  expect(localDate(named(booked, "Doge").start)).not.toBe(date);
  expect(booked.trip.changes[0]).toMatch(/^Entered your booking: Rowing class/);
});

test("a day trip added with no date keeps off the days of arriving and leaving", () => {
  const state = planned(["Paris"], "05-07", "05-10", { origin: placeNamed("Rotterdam"), pace: "relaxed" });
  const added = revise(state, [{ op: "add", title: "Giverny" }], context);
  expect(["2027-05-08", "2027-05-09"]).toContain(localDate(named(added, "Giverny").start));
});

test("new dates say so where the last is the day of getting home, and not of leaving", () => {
  const state = planned(["New York"], "05-05", "05-12", { origin: placeNamed("Oslo") });
  const { trip } = revise(state, [{ op: "update_brief", changes: { returnDate: "2027-05-13" } }], context);
  expect(trip.changes[0]).toContain("The trip now runs from Wed 5 May to Fri 14 May, when you get home");
});

test("journeys wait for the day's start, and nobody is hurried to an airport during a nap", () => {
  const habits = { dayStart: "09:00", breaks: [{ label: "Nap", start: "13:00", end: "15:00" }] };
  const { trip } = planned(["Lisbon"], "05-08", "05-13", { origin: placeNamed("Oslo"), ...habits });
  const [out, , , back] = trip.items.filter(({ kind }) => kind === "ground" || kind === "flight");
  expect(localClock(out.start) >= "09:00").toBe(true);
  expect(localClock(back.start) >= "15:00" || localClock(back.end) <= "12:00").toBe(true);
});

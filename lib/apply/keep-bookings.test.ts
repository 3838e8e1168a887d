import { expect, test } from "vitest";
import { planTrip } from "@/lib/schedule/plan-trip";
import { zonedTime } from "@/lib/trip/basics/time";
import { briefFor, context, placeNamed } from "@/test/trips/briefs";
import { revise } from "@/test/trips/revise";

const brief = briefFor(["Lisbon"], "2027-05-13", "2027-05-17", { origin: placeNamed("Oslo") });
const lisbon = { brief, trip: planTrip(brief, context) };
const after = (plan, ...operations) => revise(plan, operations, context);
const book = (booking) => ({ op: "book", booking });
const fare = { amount: 4200, currency: "NOK" };

function leg(from, to, day, clock, rest) {
  const [a, b] = [from, to].map(placeNamed);
  const [start, end] = [a, b].map(({ name, lat, lon }) => ({ name, lat, lon }));
  const [id, time] = [`import-${from}-${to}`, zonedTime(`2027-05-${day}`, clock, a.timeZone)];
  return {
    id,
    kind: "flight",
    title: `To ${to}`,
    from: start,
    to: end,
    start: time,
    reference: "K7Q",
    ...rest,
  };
}
const [out, home] = [leg("Oslo", "Lisbon", 13, "08:00", { price: fare }), leg("Lisbon", "Oslo", 17, "15:00")];
const booked = after(lisbon, book(out), book(home));
const prices = (plan) => Object.fromEntries(plan.brief.bookings.map(({ id, price }) => [id, price]));

test.each([
  { op: "remove", itemId: out.id },
  { op: "update_brief", changes: { bookings: [home] } },
])("a return fare passes to the leg that is left, by $op", (operation) => {
  const plan = after(booked, operation);
  expect(prices(plan)).toEqual({ [home.id]: fare });
  expect(plan.trip.changes.join()).toContain("To Oslo now costs");
});

test("a fare does not pass to another order", () => {
  const plan = after(booked, book({ ...home, reference: "OTHER" }), { op: "remove", itemId: out.id });
  expect(prices(plan)).toEqual({ [home.id]: undefined });
});

test("a new route on another day replaces the old flight, and keeps its fare", () => {
  const legs = [leg("Oslo", "Frankfurt", 14, "07:00"), leg("Frankfurt", "Lisbon", 14, "11:00")];
  const plan = after(booked, ...legs.map((each) => book({ ...each, amends: true })));
  expect(prices(plan)).toEqual({ [legs[0].id]: fare, [legs[1].id]: undefined, [home.id]: undefined });
});

test("rides out of one town on two days of a rail pass both stay", () => {
  const rides = [leg("Lisbon", "Sintra", 14, "09:00"), leg("Lisbon", "Cascais", 15, "09:00")];
  const plan = after(lisbon, ...rides.map((each) => book({ ...each, kind: "ground", amends: true })));
  expect(plan.brief.bookings).toHaveLength(2);
});

test("an airport that was taken from a town is said to be assumed, and one that was given is not", () => {
  const from = { name: "Torp", lat: 59.187, lon: 10.259, iata: "TRF" };
  const { trip } = after(lisbon, book({ ...out, from }));
  const assumed = trip.assumptions.filter(({ code }) => code === "assumed.airports");
  expect(assumed.map(({ message }) => message)).toEqual([expect.stringMatching(/^To Lisbon lands at .*LIS/)]);
});

test("a flight that gave no airports does not follow the trip to another city", () => {
  const { from: _from, to: _to, ...bare } = out;
  const rome = { op: "update_brief", changes: { stops: [{ place: placeNamed("Rome") }] } };
  const { trip } = after(after(lisbon, book(bare)), rome);
  expect(trip.items.find(({ id }) => id === out.id).to.iata).toBe("LIS");
});

test("what was placed by hand is said to keep its date when the trip moves", () => {
  const coffee = { op: "add", title: "Coffee with Sam", date: "2027-05-15", start: "16:00" };
  const { trip } = after(after(lisbon, coffee), { op: "shift_dates", days: 1 });
  expect(trip.changes).toContain("Coffee with Sam stays on Sat 15 May, where you put it.");
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "@/lib/trip/basics/time";
import { briefFor, briefs, context, placeNamed } from "@/test/trips/briefs";
import { estimateBudget } from "./budget";
import { planTrip } from "./plan-trip";

const options = { seed: 12, numRuns: 20, endOnFailure: true };
const KINDS = ["flight", "ground", "stay", "visit", "meal", "other"];

test("a booked restaurant is in the budget", () => {
  const brief = briefFor(["Lisbon"], "2027-03-12", "2027-03-16", { origin: placeNamed("London"), adults: 2 });
  const table = {
    id: "t",
    kind: "meal",
    title: "Belcanto",
    date: "2027-03-13",
    price: { amount: 1400, currency: "GBP" },
  };
  const previous = planTrip(brief, context);
  const { budget } = planTrip({ ...brief, bookings: [table] }, { ...context, previous });
  const [food, was] = [budget, previous.budget].map(({ categories }) =>
    categories.find(({ name }) => name === "Food"),
  );
  expect([food.low - was.low, food.basis]).toEqual([1400, `${was.basis}; what you paid`]);
  expect(budget.categories).toHaveLength(previous.budget.categories.length);
  // The dinner may take the place of an evening sight, and of its ticket.
  const [now, before] = [budget, previous.budget].map(
    ({ total, categories }) =>
      total.low - categories.find(({ name }) => name === "Sights and activities").low,
  );
  expect(now - before).toBeGreaterThanOrEqual(1400);
});

test("raising the price of any one item raises the budget by that much", () => {
  // Large enough that the rounding of the estimates cannot hide a price that is left out or counted twice.
  const rise = 1e7;
  fc.assert(
    fc.property(briefs, fc.nat(), (given, pick) => {
      const bookings = KINDS.map((kind, index) => ({
        id: kind,
        kind,
        title: kind,
        date: addDays(given.departDate, 1 + (index % 2)),
      }));
      const brief = { ...given, bookings };
      const { items, budget } = planTrip(brief, context);
      const booked = items.filter(({ basis }) => basis === "booked");
      expect(booked.map(({ id }) => id).toSorted()).toEqual(KINDS.toSorted());
      for (const dearer of [...booked, items[pick % items.length]]) {
        const price = { amount: (dearer.price?.amount ?? 0) + rise, currency: budget.currency };
        const { total } = estimateBudget(
          brief,
          items.map((item) => (item === dearer ? { ...item, price } : item)),
        );
        const share = (total.low - budget.total.low) / rise;
        expect(share, dearer.title).toBeCloseTo(dearer.basis === "estimate" ? 0.75 : 1, 1);
      }
    }),
    options,
  );
});

const roomsOf = (brief) =>
  planTrip(brief, context)
    .items.find(({ kind }) => kind === "stay")
    .notices.find(({ code }) => code === "stay.rooms").params;

test("another traveller on a tight budget gets a second cheap room", () => {
  const budget = { amount: 2000, currency: "GBP" };
  const brief = briefFor(["Rome"], "2027-04-14", "2027-04-21", {
    origin: placeNamed("Manchester, England"),
    adults: 2,
    budget,
  });
  expect(roomsOf(brief)).toEqual({ rooms: 1, standard: "budget" });
  expect(roomsOf({ ...brief, adults: 3 })).toEqual({ rooms: 2, standard: "budget" });
});

test("a smaller budget never brings dearer rooms", () => {
  const standardAt = (brief, amount) =>
    ["budget", "mid-range", "comfortable"].indexOf(
      roomsOf({ ...brief, budget: { amount, currency: "USD" } }).standard,
    );
  fc.assert(
    fc.property(briefs, fc.integer({ min: 100, max: 9000 }), fc.nat(9000), (brief, amount, more) => {
      expect(standardAt(brief, amount)).toBeLessThanOrEqual(standardAt(brief, amount + more));
    }),
    { ...options, numRuns: 10 },
  );
});

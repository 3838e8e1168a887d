import fc from "fast-check";
import { expect, test } from "vitest";
import { CRUISE_PORTS, placeServedBy } from "@/lib/atlas/transport/cruise-ports";
import { isWithinKm } from "@/lib/trip/basics/geo";
import { isOuting } from "@/lib/trip/items";
import { addDays, epochMs, localClock, minutesBetween } from "@/lib/trip/basics/time";
import { plannedFrom } from "@/test/trips/anchored";
import { context, placeNamed } from "@/test/trips/briefs";
import { cities, clocks, dates, expectWellFormed, maybe, seeded } from "@/test/trips/properties";
import { planTrip } from "../../plan-trip";

const homes = fc
  .constantFrom("Manchester, England", "Toronto", "Singapore", "Madrid", "Denver")
  .map(placeNamed);
const awayFrom = (place, ...others) => fc.pre(others.every((other) => !isWithinKm(place, other, 60)));

/** Nothing that the checker finds, and nothing that a second plan would change. */
function expectSound({ brief, trip }) {
  expectWellFormed(trip);
  expect(trip.problems.filter(({ rule }) => rule)).toEqual([]);
  expect(planTrip(brief, { ...context, previous: structuredClone(trip) }).items).toEqual(trip.items);
}

function expectBackInTime({ items, problems }, leastMargin) {
  const [last, rides] = [items.at(-1), items.filter(({ kind }) => kind === "ground")];
  if (rides.length === 0) {
    expect(items).toHaveLength(1);
    return expect(problems[0].code).toMatch(/^problem.call-/);
  }
  expect(problems).toEqual([]);
  expect(minutesBetween(rides[1].end, last.end)).toBeGreaterThanOrEqual(leastMargin);
  for (const { start, end } of items.filter(isOuting)) {
    expect(epochMs(start)).toBeGreaterThanOrEqual(epochMs(rides[0].end));
    expect(epochMs(end)).toBeLessThanOrEqual(epochMs(rides[1].start));
  }
}

test("a layover is back at the airport with a margin, or says why it stays there", () => {
  const calls = fc.record({
    by: fc.constant("plane"),
    arrives: clocks(0, 24),
    hours: fc.integer({ min: 2, max: 30 }),
    bags: maybe(fc.boolean()),
    domestic: maybe(fc.boolean()),
  });
  fc.assert(
    fc.property(cities, dates, calls, maybe(fc.constant([2])), (place, departDate, call, childAges) => {
      const plan = plannedFrom({ stops: [{ place, call }], departDate, childAges });
      expectSound(plan);
      expectBackInTime(plan.trip, 90);
      // A room for a landing after midnight is taken from the night before.
      expect(localClock(plan.trip.items.find(({ kind }) => kind !== "stay").start)).toBe(call.arrives);
      if (call.hours < 12) expect(plan.trip.items.filter(({ kind }) => kind === "stay")).toEqual([]);
    }),
    seeded(60),
  );
});

test("a day in port is back before all aboard, and has no bed", () => {
  const ports = fc.constantFrom(...CRUISE_PORTS.filter(placeServedBy));
  fc.assert(
    fc.property(
      ports,
      dates,
      maybe(clocks(6, 12)),
      maybe(clocks(13, 23)),
      (port, departDate, arrives, leaves) => {
        const call = { by: "ship", port: port.name, arrives, leaves };
        const plan = plannedFrom({ stops: [{ place: placeServedBy(port), call }], departDate });
        expectSound(plan);
        expectBackInTime(plan.trip, 35);
        expect(plan.trip.items.filter(({ kind }) => kind === "stay")).toEqual([]);
        if (leaves) expect(localClock(plan.trip.items.at(-1).end)).toBe(leaves);
      },
    ),
    seeded(40),
  );
});

test("every port that serves another place finds it in the guide", () => {
  expect(
    CRUISE_PORTS.filter((port) => port.serves !== port.name && !placeServedBy(port)).map(({ name }) => name),
  ).toEqual([]);
});

test("free days out at home have no bed, no journey and nothing to pay at the door", () => {
  fc.assert(
    fc.property(cities, dates, fc.nat(4), (place, departDate, nights) => {
      const plan = plannedFrom({ stops: [{ place }], departDate, nights, atHome: true, freeOnly: true });
      expectSound(plan);
      expect(
        plan.trip.items.filter(({ kind, price }) => !["visit", "meal"].includes(kind) || price?.amount),
      ).toEqual([]);
      expect(plan.trip.days).toHaveLength(nights + 1);
    }),
    seeded(20),
  );
});

test("work keeps its hours, with the journeys outside them, or the clash is named", () => {
  fc.assert(
    fc.property(
      homes,
      cities,
      dates,
      fc.nat(3),
      clocks(8, 11),
      clocks(12, 19),
      (origin, place, from, more, start, end) => {
        awayFrom(place, origin);
        const plan = plannedFrom({
          origin,
          stops: [{ place }],
          workHours: [{ from, to: addDays(from, more), start, end }],
        });
        const work = plan.trip.items.filter(({ anchor }) => anchor === "work");
        expect(work.map((item) => [localClock(item.start), localClock(item.end)])).toEqual(
          Array.from({ length: more + 1 }, () => [start, end]),
        );
        expectSound(plan);
        const [{ arrive, leave }] = plan.trip.sojourns;
        expect(epochMs(arrive)).toBeLessThan(epochMs(work[0].start));
        expect(epochMs(leave)).toBeGreaterThan(epochMs(work.at(-1).end));
      },
    ),
    seeded(30),
  );
});

test("a party that can take no steps is sent to none, and rides no public transport", () => {
  fc.assert(
    fc.property(homes, cities, dates, (origin, place, departDate) => {
      awayFrom(place, origin);
      const plan = plannedFrom({ origin, stops: [{ place }], departDate, nights: 5, stepFree: true });
      expectSound(plan);
      const { items } = plan.trip;
      expect(
        items.filter(
          ({ stepFree, mode, approach }) =>
            stepFree === "no" || mode === "transit" || approach?.mode === "transit",
        ),
      ).toEqual([]);
    }),
    seeded(15),
  );
});

test("nothing is shared before the last has arrived, and the shares add up", () => {
  const joiners = fc.array(fc.record({ from: homes, adults: fc.integer({ min: 1, max: 3 }) }), {
    minLength: 1,
    maxLength: 3,
  });
  fc.assert(
    fc.property(homes, cities, dates, joiners, (origin, place, departDate, joining) => {
      awayFrom(place, origin, ...joining.map(({ from }) => from));
      const plan = plannedFrom({ origin, stops: [{ place }], departDate, nights: 6, joiners: joining });
      expectSound(plan);
      const { items, budget } = plan.trip;
      const arrivals = joining.map(
        (_, index) => items.findLast(({ id }) => id.startsWith(`joiner:${index + 1}:out`)).end,
      );
      const allThere = Math.max(...arrivals.map(epochMs));
      expect(items.filter((item) => isOuting(item) && epochMs(item.start) < allThere)).toEqual([]);
      for (const end of ["low", "high"]) {
        expect(budget.shares.reduce((sum, share) => sum + share[end], 0)).toBe(budget.total[end]);
        expect(Math.min(...budget.shares.map((share) => share[end]))).toBeGreaterThan(0);
      }
    }),
    seeded(25),
  );
});

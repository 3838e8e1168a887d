import fc from "fast-check";
import { expect, test } from "vitest";
import { drivingByDate } from "@/lib/trip/day/driving";
import { addDays } from "@/lib/trip/basics/time";
import { plannedFrom } from "@/test/trips/anchored";
import { placeNamed } from "@/test/trips/briefs";
import { dates, expectWellFormed, maybe, seeded } from "@/test/trips/properties";

const REGIONS = [
  ["Denver", "Moab", "Las Vegas", "Santa Fe, New Mexico", "Salt Lake City", "San Diego", "Yosemite"],
  ["Atlanta", "Nashville", "New Orleans", "Savannah, Georgia", "Chicago", "Miami"],
  ["Madrid", "Seville", "Porto", "Bordeaux", "Barcelona", "Lyon"],
  ["Munich", "Prague", "Vienna", "Ljubljana", "Florence, Italy", "Kraków"],
  ["Christchurch, New Zealand", "Queenstown, New Zealand", "Dunedin, New Zealand", "Nelson, New Zealand"],
];
const routes = fc
  .constantFrom(...REGIONS)
  .chain((names) => fc.shuffledSubarray(names, { minLength: 2, maxLength: 4 }));
const wishes = fc.record({
  gettingAround: fc.constantFrom("own_car", "hire_car"),
  drivingHours: maybe(fc.constantFrom(3, 4, 5, 6.5)),
  pace: maybe(fc.constantFrom("relaxed", "packed")),
  childAges: maybe(fc.constant([6])),
  oneWay: maybe(fc.constant(true)),
});

test("a road trip keeps to its limit on driving or names the day, and passes every other check", () => {
  const seen = { kept: 0, named: 0 };
  fc.assert(
    fc.property(routes, dates, fc.integer({ min: 2, max: 5 }), wishes, (names, departDate, each, rest) => {
      const [origin, ...places] = names.map(placeNamed);
      const returnDate = addDays(departDate, each * names.length);
      const stops = places.map((place) => ({ place }));
      const { trip } = plannedFrom({ origin, stops, departDate, returnDate, ...rest });
      expectWellFormed(trip);
      const most = (rest.drivingHours ?? Infinity) * 60 + 15;
      const over = [...drivingByDate(trip.items)].filter(([, { minutes }]) => minutes > most);
      expect(trip.problems.filter(({ rule }) => rule).map(({ code, params }) => [code, params.date])).toEqual(
        over.map(([date]) => ["problem.long-drive", date]),
      );
      if (rest.drivingHours) seen[over.length > 0 ? "named" : "kept"]++;
    }),
    seeded(12),
  );
  expect(seen.kept).toBeGreaterThan(0);
  expect(seen.named).toBeGreaterThan(0);
});

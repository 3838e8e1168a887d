import fc from "fast-check";
import { expect, test } from "vitest";
import { minutesOf } from "@/lib/trip/items";
import { localDate } from "@/lib/trip/basics/time";
import { plannedFrom } from "@/test/trips/anchored";
import { placeNamed } from "@/test/trips/briefs";
import { dates, expectWellFormed, maybe, seeded } from "@/test/trips/properties";

const PLACES = {
  ski: ["Méribel", "Val Thorens", "Verbier", "Zermatt", "Niseko", "Whistler", "Bansko", "Breckenridge"],
  safari: ["Masai Mara", "Serengeti", "Amboseli", "Kruger National Park", "Etosha", "Chobe", "Selous"],
  hiking: ["Dolomites", "Lake District", "Chamonix", "Madeira", "Banff", "Zakopane"],
  beach: ["Crete", "Cancún", "Phuket", "Zanzibar", "Mallorca", "Benidorm"],
};
const holidays = fc.constantFrom(
  ...Object.entries(PLACES).flatMap(([purpose, names]) => names.map((name) => ({ purpose, name }))),
);
const wishes = fc.record({
  origin: fc.constantFrom("Manchester, England", "Toronto", "Singapore").map(placeNamed),
  departDate: dates,
  nights: fc.integer({ min: 6, max: 10 }),
  childAges: maybe(fc.constant([9, 12])),
  pace: maybe(fc.constantFrom("relaxed", "packed")),
});
const IS_FOR = {
  ski: ({ purpose }) => purpose === "ski",
  safari: ({ purpose }) => purpose === "safari",
  hiking: (item) => item.kind === "visit" && item.daylight && minutesOf(item) >= 150,
  beach: ({ title }) => /beach/i.test(title),
};

test("a trip with a purpose passes the checker, and has days for it or says that the season is wrong", () => {
  fc.assert(
    fc.property(holidays, wishes, ({ purpose, name }, rest) => {
      const { trip } = plannedFrom({ stops: [{ place: placeNamed(name) }], purpose, ...rest });
      expectWellFormed(trip);
      expect(trip.problems.filter(({ rule }) => rule)).toEqual([]);
      const days = new Set(trip.items.filter(IS_FOR[purpose]).map(({ start }) => localDate(start)));
      const isOutOfSeason = /problem.out-of-season|event.poor-season/.test(JSON.stringify(trip));
      if (!isOutOfSeason) expect(days.size).toBeGreaterThanOrEqual(2);
    }),
    seeded(18),
  );
});

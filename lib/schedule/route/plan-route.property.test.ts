import fc from "fast-check";
import { expect, it } from "vitest";
import { atlasFile } from "@/lib/atlas/files";
import { destinations } from "@/lib/atlas/guide/guide";
import { nearestCity } from "@/lib/atlas/find-places";
import { distanceKm } from "@/lib/trip/basics/geo";
import { addDays, daysBetween, epochMs, localDate } from "@/lib/trip/basics/time";
import { itemSchema } from "@/lib/trip/trip";
import { planRoute } from "./plan-route";
import { now } from "./test-briefs";

const towns = atlasFile("places")
  .rows()
  .filter((_, row) => row % 1500 === 0)
  .flatMap(([, , , lat, lon]) => nearestCity({ lat: Number(lat), lon: Number(lon) }) ?? []);
const place = fc.constantFrom(...towns, ...destinations.flatMap((each) => nearestCity(each) ?? []));
const date = fc.integer({ min: 0, max: 330 }).map((days) => addDays("2027-01-02", days));
const part = fc.constantFrom("morning", "afternoon", "evening", "night");
const sometimes = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, arbitrary);

const briefs = fc
  .record({
    origin: place,
    stops: fc.array(fc.record({ place, nights: sometimes(fc.nat(6)) }), { minLength: 1, maxLength: 5 }),
    departDate: date,
    length: fc.option(fc.nat(30), { nil: undefined }),
    departTime: sometimes(part),
    returnTime: sometimes(part),
    oneWay: sometimes(fc.boolean()),
    anyOrder: fc.boolean(),
    travelBy: sometimes(fc.constantFrom("plane", "train", "car")),
  })
  .map(({ length, ...brief }) => ({
    ...brief,
    returnDate: length === undefined ? undefined : addDays(brief.departDate, length),
  }));

const forEveryRoute = (check) =>
  fc.assert(
    fc.property(briefs, (brief) => void check(planRoute(brief, { now }), brief)),
    { seed: 7, numRuns: 80 },
  );

it(
  "has legs that join up, in valid items with ids of their own, none in the past",
  { timeout: 60_000 },
  () => {
    forEveryRoute(({ items }) => {
      expect(new Set(items.map(({ id }) => id)).size).toBe(items.length);
      for (const item of items) {
        itemSchema.parse(item);
        expect(epochMs(item.start)).toBeGreaterThanOrEqual(now.epochMilliseconds);
        expect(epochMs(item.end)).toBeGreaterThan(epochMs(item.start));
      }
      const legs = items.filter(({ kind }) => kind !== "stay");
      for (const [index, leg] of legs.slice(1).entries()) {
        expect(epochMs(leg.start)).toBeGreaterThanOrEqual(epochMs(legs[index].end));
        expect(distanceKm(legs[index].to ?? legs[index].place, leg.from ?? leg.place)).toBeLessThan(5);
      }
    });
  },
);

it(
  "has a bed for every night at a stop, and keeps the dates or names the problem",
  { timeout: 60_000 },
  () => {
    forEveryRoute(({ items, sojourns, problems }, brief) => {
      const stays = items.filter(({ kind }) => kind === "stay");
      expect(stays.map(({ start, end }) => daysBetween(localDate(start), localDate(end)))).toEqual(
        sojourns.map(({ nights }) => nights).filter(Boolean),
      );
      for (const { arrive, leave, nights } of sojourns)
        expect(nights).toBeGreaterThanOrEqual(
          daysBetween(localDate(arrive), localDate(leave)) - Number(leave.slice(11, 13) < "02"),
        );
      if (problems.length > 0) return;
      const mainLegs = items.filter(({ id }) => /^leg:[^:]+:[^:]+$/.test(id));
      expect(localDate(mainLegs[0].start)).toBe(brief.departDate);
      if (brief.returnDate && !brief.oneWay) expect(localDate(mainLegs.at(-1).start)).toBe(brief.returnDate);
    });
  },
);

it("changes nothing when the brief has not changed", { timeout: 60_000 }, () => {
  forEveryRoute((route, brief) =>
    expect(planRoute(brief, { now, previous: route }).items).toEqual(route.items),
  );
});

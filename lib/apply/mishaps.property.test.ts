import fc from "fast-check";
import { Temporal } from "temporal-polyfill";
import { expect, test } from "vitest";
import { isWithinKm } from "@/lib/trip/basics/geo";
import { isOuting } from "@/lib/trip/items";
import { addDays, epochMs, localClock, localDate, zonedTime } from "@/lib/trip/basics/time";
import { plannedFrom } from "@/test/trips/anchored";
import { context, placeNamed } from "@/test/trips/briefs";
import { cities, clocks, dates, expectWellFormed, maybe, seeded } from "@/test/trips/properties";
import { apply } from "./apply";

const origin = placeNamed("Manchester, England");
const plans = fc
  .tuple(
    cities.filter((place) => !isWithinKm(place, origin, 60)),
    dates,
  )
  .map(([place, departDate]) => ({ origin, stops: [{ place }], departDate, nights: 6 }));
const timetable = (items) => items.map(({ id, start, end }) => `${id} ${start} ${end}`).sort();
const outingsOff = (days, { items }) =>
  timetable(items.filter((item) => isOuting(item) && !days.includes(localDate(item.start))));

const MISHAPS = {
  behind: (date) => ({ op: "delay", minutes: 75, date }),
  rain: (date) => ({ op: "mark_day", date, as: "wet" }),
  ill: (date) => ({ op: "mark_day", date, as: "free" }),
  deadline: (date) => ({ op: "limit_day", date, end: "17:00" }),
  soldOut: (_, { id }) => ({ op: "swap", itemId: id, isGone: true }),
};

test.each(Object.keys(MISHAPS))("%s changes neither the past nor a day that it does not touch", (mishap) => {
  let changed = 0;
  fc.assert(
    fc.property(plans, fc.integer({ min: 1, max: 3 }), clocks(7, 15), (wishes, day, time) => {
      const before = plannedFrom(wishes);
      const [{ arrive, place }] = before.trip.sojourns;
      const date = addDays(localDate(arrive), day);
      const now = Temporal.ZonedDateTime.from(zonedTime(date, time, place.timeZone));
      const hasBegun = ({ start }) => epochMs(start) < now.epochMilliseconds;
      const next = before.trip.items.find(
        (item) => item.kind === "visit" && localDate(item.start) === date && !hasBegun(item),
      );
      fc.pre(next !== undefined);
      const { trip } = apply(before, [MISHAPS[mishap](date, next)], { now }).state;
      expectWellFormed(trip);
      // A check-out is still to come, and follows the last day's first outing.
      const past = ({ items }) =>
        timetable(items.filter(hasBegun).map((item) => (item.kind === "stay" ? { ...item, end: "" } : item)));
      expect(past(trip)).toEqual(past(before.trip));
      // Rain alone may trade an outdoor sight for one of another day's.
      const own = before.trip.items.filter(({ start }) => localDate(start) === date).map(({ id }) => id);
      const traded = trip.items.filter(({ id }) => mishap === "rain" && own.includes(id));
      const touched = [date, ...traded.map(({ start }) => localDate(start))];
      expect(outingsOff(touched, trip)).toEqual(outingsOff(touched, before.trip));
      if (String(timetable(trip.items)) !== String(timetable(before.trip.items))) changed++;
    }),
    seeded(5),
  );
  expect(changed).toBeGreaterThan(0);
});

test("a late journey out arrives that much later, and leaves the days after it alone", () => {
  fc.assert(
    fc.property(plans, fc.constantFrom(45, 120, 240), (wishes, minutes) => {
      const before = plannedFrom(wishes);
      const leg = before.trip.items.find(({ kind, mode }) => kind === "flight" || mode === "train");
      fc.pre(leg !== undefined);
      const now = Temporal.ZonedDateTime.from(leg.start).subtract({ minutes: 30 });
      const { trip } = apply(before, [{ op: "delay", itemId: leg.id, minutes }], { now }).state;
      expectWellFormed(trip);
      expect(epochMs(trip.items.find(({ id }) => id === leg.id).end)).toBe(
        epochMs(leg.end) + minutes * 60_000,
      );
      expect(trip.problems.filter(({ rule }) => rule)).toEqual([]);
      // The day after a late arrival may become a light one.
      const rested = addDays(localDate(trip.sojourns[0].arrive), 1);
      const later = ({ items }) => timetable(items.filter(({ start }) => localDate(start) > rested));
      expect(later(trip)).toEqual(later(before.trip));
    }),
    seeded(10),
  );
});

test("one day's limits are kept on that day, and change no other", () => {
  const limits = fc.record({
    start: maybe(clocks(9, 13)),
    end: maybe(clocks(15, 21)),
    rest: maybe(fc.constant({ start: "13:30", end: "15:00" })),
  });
  fc.assert(
    fc.property(plans, fc.integer({ min: 1, max: 3 }), limits, (wishes, day, limit) => {
      const before = plannedFrom(wishes);
      const date = addDays(localDate(before.trip.sojourns[0].arrive), day);
      const { trip } = apply(before, [{ op: "limit_day", date, ...limit }], context).state;
      expect(trip.problems.filter(({ rule }) => rule)).toEqual([]);
      for (const item of trip.items.filter((each) => isOuting(each) && localDate(each.start) === date)) {
        const [start, end] = [localClock(item.start), localClock(item.end)];
        expect(start >= (limit.start ?? "") && end <= (limit.end ?? "24:00"), item.title).toBe(true);
        if (limit.rest) expect(end <= limit.rest.start || start >= limit.rest.end, item.title).toBe(true);
      }
      expect(outingsOff([date], trip)).toEqual(outingsOff([date], before.trip));
    }),
    seeded(10),
  );
});

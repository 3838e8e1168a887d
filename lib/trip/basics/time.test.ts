import fc from "fast-check";
import { Temporal } from "temporal-polyfill";
import { expect, test } from "vitest";
import { addDays, formatDate, formatDuration, minutesBetween, zonedTime } from "./time";

test("a zoned time is the one that Temporal gives, also while clocks change", () => {
  const zones = [
    "America/Los_Angeles",
    "Europe/Lisbon",
    "Australia/Lord_Howe",
    "Asia/Kathmandu",
    "America/Santiago",
    "Pacific/Auckland",
  ];
  const changes = [
    "2027-03-13",
    "2027-03-27",
    "2027-04-03",
    "2027-09-04",
    "2027-09-25",
    "2027-10-02",
    "2027-10-30",
    "2027-11-06",
  ];
  fc.assert(
    fc.property(
      fc.constantFrom(...zones),
      fc.constantFrom(...changes),
      fc.integer({ min: 88, max: 112 }),
      (zone, date, quarter) => {
        const expected = Temporal.PlainDateTime.from(date)
          .add({ minutes: quarter * 15 })
          .toZonedDateTime(zone);
        expect(zonedTime(date, quarter * 15, zone)).toBe(expected.toString());
      },
    ),
    { seed: 1, numRuns: 1500 },
  );
});

test("a flight that lands before it leaves by the clock still takes time", () => {
  const leaves = zonedTime("2027-03-10", "09:20", "Asia/Singapore");
  const lands = zonedTime("2027-03-10", "07:50", "America/Los_Angeles");
  expect(formatDuration(minutesBetween(leaves, lands))).toBe("14 h 30");
});

test("dates run across years and read as people write them", () => {
  expect(formatDate(addDays("2026-12-31", 5))).toBe("Tue 5 Jan");
});

import { expect, test } from "vitest";
import { formatDay, formatDistance, formatTemperature, formatTime } from "./format";

test("a time keeps the date and clock of its own zone", () => {
  const lateInAuckland = "2027-03-10T23:50:00+13:00[Pacific/Auckland]";
  expect(formatDay(lateInAuckland, "en-US")).toBe("Wed, Mar 10");
  expect(formatTime(lateInAuckland, "de")).toBe("23:50");
});

test.each([
  ["en", "68°F", "62 mi"],
  ["en-GB", "20°C", "62 mi"],
  ["nb", "20°C", "100 km"],
])("units follow the locale %s", (locale, temperature, distance) => {
  expect([formatTemperature(20, locale), formatDistance(100, locale)]).toEqual([temperature, distance]);
});

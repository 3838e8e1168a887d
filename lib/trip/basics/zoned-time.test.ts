import { expect, test } from "vitest";
import { operationSchema } from "../operations";
import { zonedTimeSchema } from "./zoned-time";

const JULY = "2027-07-05T08:00:00+01:00[Europe/Lisbon]";
const UNDER_OTHER_RULES = "2027-07-05T08:00:00+00:00[Europe/Lisbon]";

test.each([
  JULY,
  "2027-07-05T08:00+01:00[Europe/Lisbon]",
  "2027-07-05T08:00:00.250+01:00[Europe/Lisbon]",
  "2027-07-05T08:00[Europe/Lisbon]",
  "2027-07-05T07:00:00Z[Europe/Lisbon]",
])("%s is given the one spelling", (time) => {
  expect(zonedTimeSchema.parse(time)).toBe(JULY);
});

test.each([
  "soon",
  "2027-07-05T08:00:00+01:00",
  "2027-02-30T08:00:00+00:00[Europe/Lisbon]",
  "2027-07-05T25:00[Europe/Lisbon]",
  "2027-07-05T08:00[Europe/Atlantis]",
  "2027-07-05T08:00:00+09:00[Europe/Lisbon]",
])("%s is refused", (time) => {
  expect(zonedTimeSchema.safeParse(time).error.message).toContain("Expected a time such as");
});

test("a time that was stored under another edition of its zone's rules is read as it was written", () => {
  expect(zonedTimeSchema.parse(UNDER_OTHER_RULES)).toBe(UNDER_OTHER_RULES);
});

test("a new booking must have its zone's offset, or none", () => {
  const book = (start) =>
    operationSchema.safeParse({ op: "book", booking: { id: "b", kind: "meal", title: "Lunch", start } });
  expect(book(UNDER_OTHER_RULES).error.message).toContain("Leave it out");
  expect(book("soon").error.issues).toHaveLength(1);
  expect(book("2027-07-05T08:00[Europe/Lisbon]").data.booking.start).toBe(JULY);
});

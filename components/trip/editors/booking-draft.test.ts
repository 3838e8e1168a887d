import { expect, test } from "vitest";
import { bookingSchema } from "@/lib/trip/booking";
import { bookingOf, draftOf, timesOf } from "./booking-draft";

const end = (name, zone) => (date, clock) => ({ point: { name, lat: 0, lon: 0 }, zone, date, clock });
const singapore = end("Singapore", "Asia/Singapore");
const sanFrancisco = end("San Francisco", "America/Los_Angeles");
const flight = (start, arrival) => ({ id: "b", kind: "flight", flightNumber: "sq 32", start, end: arrival });

test("a flight may land at an earlier clock time than it left", () => {
  const draft = flight(singapore("2027-03-10", "09:20"), sanFrancisco("2027-03-10", "07:50"));
  expect(timesOf(draft).minutes).toBe(14.5 * 60);
  expect(bookingSchema.parse(bookingOf(draft))).toMatchObject({
    flightNumber: "SQ32",
    start: "2027-03-10T09:20:00+08:00[Asia/Singapore]",
    end: "2027-03-10T07:50:00-08:00[America/Los_Angeles]",
  });
});

test("an overnight flight left on one date is refused, with what to change", () => {
  const draft = flight(sanFrancisco("2027-03-10", "22:00"), singapore("2027-03-10", "06:30"));
  expect(() => bookingOf(draft)).toThrow("change the date of arrival");
});

test("an estimate's times and price are not carried into the booking", () => {
  const draft = draftOf(
    {
      kind: "flight",
      basis: "estimate",
      price: { amount: 500, currency: "USD" },
      start: "2027-03-10T09:00:00+08:00[Asia/Singapore]",
      end: "2027-03-10T08:00:00-08:00[America/Los_Angeles]",
    },
    "b",
  );
  expect(bookingOf(draft)).toMatchObject({
    date: "2027-03-10",
    start: undefined,
    end: undefined,
    price: undefined,
  });
});

const estimatedStay = {
  kind: "stay",
  basis: "estimate",
  start: "2027-03-10T15:00:00+08:00[Asia/Singapore]",
  end: "2027-03-13T06:40:00+08:00[Asia/Singapore]",
};

test("a hotel keeps its dates, and only the times that were typed count as booked", () => {
  const draft = { ...draftOf(estimatedStay, "b"), title: "Raffles" };
  expect(bookingOf(draft)).toMatchObject({
    date: "2027-03-10",
    start: undefined,
    end: expect.stringMatching(/^2027-03-13/),
    endIsGuessed: true,
  });
  const typed = bookingOf({ ...draft, end: { ...draft.end, clock: "12:00" } });
  expect([typed.end, typed.endIsGuessed]).toEqual(["2027-03-13T12:00[Asia/Singapore]", undefined]);
  expect(() => bookingOf({ ...draft, end: { date: "2027-03-09" } })).toThrow("ends before it starts");
});

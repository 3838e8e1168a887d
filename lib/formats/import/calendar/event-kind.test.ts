import { expect, test } from "vitest";
import { calendarOf, read } from "@/test/imports/samples";

const timed = (from, to) => [`DTSTART:202705${from}00`, `DTEND:202705${to}00`];
const THREE_NIGHTS = ["DTSTART;VALUE=DATE:20270510", "DTEND;VALUE=DATE:20270513"];
const readEvent = (summary, ...lines) =>
  read(calendarOf([`SUMMARY:${summary}`, "LOCATION:Rua Nova 4\\, Lisbon\\, Portugal", ...lines]));

test.each([
  ["Hotel Tour Eiffel", THREE_NIGHTS, "stay"],
  ["Bed & Breakfast Gaivota", THREE_NIGHTS, "stay"],
  ["Casa Gaivota", [...THREE_NIGHTS, "DESCRIPTION:Booking number: 88120"], "stay"],
  ["Loft by the river", timed("10T1500", "11T1100"), "stay"],
  ["Jazz festival", [...THREE_NIGHTS, "DESCRIPTION:Booking number: 88120"], "visit"],
  ["Conference at Hotel Gaivota", THREE_NIGHTS, "visit"],
  ["Meet the guide at the hotel", timed("10T0900", "10T0930"), "visit"],
  ["Airport transfer to hotel", timed("10T1600", "10T1630"), "other"],
  ["Check in for flight TP1323", timed("09T1200", "09T1215"), "other"],
  ["Flight home", timed("16T1800", "16T2200"), "flight"],
  ["easyJet EZY2365: London Luton to Lisbon", timed("10T0705", "10T0950"), "flight"],
])("%s is read by its length as well as its words", async (summary, lines, kind) => {
  expect((await readEvent(summary, ...lines)).bookings).toMatchObject([{ kind }]);
});

test("an event of several days takes its hours on each, and leaves the nights free", async () => {
  const { bookings, unread } = await readEvent("Design week", ...timed("11T0900", "13T1800"));
  expect(bookings.map(({ start, end }) => `${start.slice(8, 16)} ${end.slice(8, 16)}`)).toEqual([
    "11T09:00 11T18:00",
    "12T09:00 12T18:00",
    "13T09:00 13T18:00",
  ]);
  expect(unread).toMatchObject([{ what: "The hours of Design week" }]);
});

test("a code in brackets is the reference, and leaves the title", async () => {
  const { bookings } = await readEvent("Reservation at Loft by the river (HM4XK29QZT)", ...THREE_NIGHTS);
  expect(bookings).toMatchObject([{ kind: "stay", title: "Loft by the river", reference: "HM4XK29QZT" }]);
});

import { expect, test } from "vitest";
import { readHours } from "./hours";

test.each([
  ["Tu-Su 10AM-5:30PM", { closedOn: ["mon"], opens: "10:00", closes: "17:30" }],
  ["Th–Tu 9:30–17:00 (last entry 16:30)", { closedOn: ["wed"], opens: "09:30", closes: "17:00" }],
  ["M W-F 9AM to 6PM; Sa Su noon-4PM", { closedOn: ["tue"], opens: "12:00", closes: "16:00" }],
  ["08:00-16:00, closed on Mondays", { closedOn: ["mon"], opens: "08:00", closes: "16:00" }],
  ["Closed Tu", { closedOn: ["tue"] }],
  ["10AM-midnight daily", { opens: "10:00", closes: "23:59" }],
])("%s is read", (text, opening) => {
  expect(readHours(text)).toEqual(opening);
});

test.each([
  "",
  "Apr-Oct 09:00-18:00",
  "09:00-12:00, 14:00-18:00",
  "M-F 09:00-17:00, weekends by appointment",
  "10:00-17:00, closed first Monday of the month",
  "9-5",
  "9:00-5:00",
  "1:00-5PM",
  "22:00-04:00",
  "09:75-18:00",
  "dawn to dusk",
])("%j stays unknown", (text) => {
  expect(readHours(text)).toBeUndefined();
});

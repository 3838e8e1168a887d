import { expect, test } from "vitest";
import { zonedTime } from "../basics/time";
import { agendaOf } from "./agenda";

const at = (zone) => (day, clock) => zonedTime(`2027-03-${day}`, clock, zone);
const [la, sydney, auckland, honolulu] = [
  "America/Los_Angeles",
  "Australia/Sydney",
  "Pacific/Auckland",
  "Pacific/Honolulu",
].map(at);
const place = { name: "Somewhere", lat: 0, lon: 0 };
const item = (id, kind, start, end) => ({
  id,
  kind,
  title: id,
  start,
  end,
  place,
  basis: "estimate",
  source: "",
});
const agenda = (...items) => agendaOf({ items, problems: [] });
const outline = (days) =>
  days.map(({ date, entries }) =>
    [date.slice(8), ...entries.map((entry) => `${entry.item.id} ${entry.phase}`)].join(", "),
  );

test("a flight that skips a date keeps that day, and arrives on the one after", () => {
  const days = agenda(item("flight", "flight", la(10, "22:30"), sydney(12, "08:30")));
  expect(outline(days)).toEqual(["10, flight start", "11", "12, flight end"]);
});

test("landing the day before lives both dates again, in the order in which they happen", () => {
  const days = agenda(
    item("tower", "visit", auckland(20, "15:00"), auckland(20, "16:00")),
    item("flight", "flight", auckland(21, "01:00"), honolulu(20, "10:45")),
    item("beach", "visit", honolulu(20, "14:00"), honolulu(20, "16:00")),
    item("crater", "visit", honolulu(21, "09:00"), honolulu(21, "11:00")),
  );
  expect(outline(days)).toEqual([
    "20, tower start",
    "21, flight start",
    "20, flight end, beach start",
    "21, crater start",
  ]);
  expect(days.map((day) => day.again)).toEqual([false, false, true, true]);
  expect(new Set(days.map((day) => day.key)).size).toBe(4);
});

test("a stay checks out on its last day, and only sights are numbered", () => {
  const days = agenda(
    item("hotel", "stay", la(10, "15:00"), la(11, "11:00")),
    item("pier", "visit", la(11, "09:00"), la(11, "10:00")),
    item("lunch", "meal", la(11, "12:00"), la(11, "13:00")),
    item("park", "visit", la(11, "14:00"), la(11, "15:00")),
  );
  expect(outline(days)[1]).toBe("11, pier start, hotel end, lunch start, park start");
  expect(days[1].entries.map((entry) => entry.number)).toEqual([1, undefined, undefined, 2]);
});

test("items that lie years apart do not get a day for every date between them", () => {
  const later = "2090-01-01T10:00:00+00:00[UTC]";
  expect(
    agenda(item("a", "visit", la(10, "09:00"), la(10, "10:00")), item("b", "visit", later, later)),
  ).toHaveLength(2);
});

test("a date that is lived twice names the place of each side, and shows its notes only where they hold", () => {
  const days = agendaOf({
    items: [item("flight", "flight", auckland(21, "11:00"), honolulu(20, "20:45"))],
    problems: [],
    days: [
      { date: "2027-03-20", place: "Auckland", notes: ["Sails."] },
      { date: "2027-03-21", place: "Honolulu" },
    ],
    sojourns: [
      { place: { name: "Auckland" }, arrive: auckland(18, "08:00"), leave: auckland(21, "08:00") },
      { place: { name: "Honolulu" }, arrive: honolulu(20, "22:00"), leave: honolulu(24, "08:00") },
    ],
  });
  expect(days.map((day) => day.place)).toEqual(["Auckland", "Auckland", "Honolulu", "Honolulu"]);
  expect(days.map((day) => day.notes)).toEqual([["Sails."], undefined, undefined, undefined]);
});

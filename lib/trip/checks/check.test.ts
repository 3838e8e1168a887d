import { expect, test } from "vitest";
import { checkTrip } from "./check";
import { zonedTime } from "../basics/time";

const at = (time) => zonedTime(`2027-05-${time.slice(0, 2)}`, time.slice(3), "Europe/Paris");
const centre = { name: "Centre", lat: 48.857, lon: 2.35 };
const place = { ...centre, name: "Paris", country: "FR", timeZone: "Europe/Paris", airports: [] };
const item = (id, start, end, rest) => ({
  id,
  kind: "visit",
  title: id,
  start: at(start),
  end: at(end),
  place: centre,
  basis: "estimate",
  source: "test",
  ...rest,
});

const stay = item("stay", "03 15:00", "05 11:00", { kind: "stay" });
const museum = item("museum", "04 10:00", "04 12:00");
const sojourns = [{ place, base: centre, arrive: at("03 15:00"), leave: at("05 11:00") }];
const budget = { currency: "EUR", categories: [], total: { low: 800, high: 1400 } };

const check = (items, brief) =>
  checkTrip({ stops: [{ place }], ...brief }, { items, sojourns, budget, problems: [] }).map(
    ({ rule, itemId }) => [rule, itemId],
  );

test("a sound trip has no problems", () => {
  expect(
    check([stay, museum], { mustSee: [{ name: "Museum" }], budget: { amount: 1200, currency: "EUR" } }),
  ).toEqual([]);
});

test.each([
  ["an overlap", item("x", "04 11:00", "04 13:00"), "overlap"],
  ["no time to get there", item("x", "04 12:10", "04 13:00", { place: { ...centre, lat: 48.95 } }), "travel"],
  [
    "a visit in another city",
    item("x", "04 18:00", "04 19:00", { place: { name: "Rome", lat: 41.9, lon: 12.5 } }),
    "travel",
  ],
  ["a visit before the arrival", item("x", "03 10:00", "03 11:00"), "travel"],
  ["a visit that outlasts the stay", item("x", "05 10:00", "05 12:00"), "travel"],
  ["a closing day", item("x", "04 14:00", "04 15:00", { opening: { closedOn: ["tue"] } }), "closed"],
  ["a closed season", item("x", "04 14:00", "04 15:00", { opening: { months: [7, 8] } }), "closed"],
  ["a start before opening", item("x", "04 08:00", "04 09:00", { opening: { opens: "09:00" } }), "closed"],
  ["an end after closing", item("x", "04 17:00", "04 19:00", { opening: { closes: "18:00" } }), "closed"],
])("%s is a problem on its item", (_, faulty, rule) => {
  expect(check([stay, museum, faulty])).toEqual([[rule, "x"]]);
});

test.each([
  [{ breaks: [{ label: "Nap", start: "11:30", end: "13:00" }] }, ["limits", "museum"]],
  [{ dayStart: "10:30" }, ["limits", "museum"]],
  [{ dayEnd: "11:30" }, ["limits", "museum"]],
  [{ mustSee: [{ name: "Tower" }] }, ["must-see", undefined]],
  [{ mustSee: [{ name: "Museum", date: "2027-05-03" }] }, ["must-see", "museum"]],
  [{ budget: { amount: 900, currency: "EUR" } }, ["budget", undefined]],
])("a trip that goes against %j has a problem", (brief, problem) => {
  expect(check([stay, museum], brief)).toEqual([problem]);
});

test("hours that run past midnight, a day that ends after it, and a hire car are no problem", () => {
  const bar = item("bar", "04 22:00", "05 00:30", { opening: { opens: "18:00", closes: "02:00" } });
  const car = item("car", "03 16:00", "05 10:00", { kind: "other", basis: "booked" });
  expect(check([stay, car, museum, bar], { dayEnd: "01:00" })).toEqual([]);
});

test("a night that no stay covers is named", () => {
  const trip = { items: [{ ...stay, end: at("04 11:00") }], sojourns, problems: [] };
  expect(checkTrip({ stops: [] }, trip)).toMatchObject([
    { rule: "bed", message: expect.stringContaining("night of Tue 4 May") },
  ]);
});

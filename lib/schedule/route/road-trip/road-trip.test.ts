import { expect, test } from "vitest";
import { apply } from "@/lib/apply/apply";
import { borrowedFor } from "@/lib/schedule/days/nearby";
import { drivingByDate } from "@/lib/trip/day/driving";
import { distanceKm } from "@/lib/trip/basics/geo";
import { plannedFrom } from "@/test/trips/anchored";
import { context, placeNamed } from "@/test/trips/briefs";

function drive([from, ...to], rest = {}) {
  return plannedFrom({
    origin: placeNamed(from),
    stops: to.map((name) => ({ place: placeNamed(name) })),
    departDate: "2027-05-10",
    returnDate: "2027-05-17",
    gettingAround: "own_car",
    ...rest,
  });
}
const halts = ({ trip }) => trip.sojourns.filter(({ isHalt }) => isHalt).map(({ place }) => place.name);
const onTheWay = ({ trip }) => trip.items.filter((item) => item.onTheWay).map(({ title }) => title);
const dailyHours = ({ trip }) => [...drivingByDate(trip.items).values()].map(({ minutes }) => minutes / 60);
const lines = ({ trip }) => trip.budget.categories.map(({ name }) => name);

test("a limit on driving brings nights in towns on the way, which are not called free days", () => {
  const plan = drive(["Chicago", "Denver"], { drivingHours: 5, oneWay: true });
  expect(halts(plan)).toEqual(["Davenport", "Omaha", "North Platte"]);
  expect(Math.max(...dailyHours(plan))).toBeLessThanOrEqual(5.25);
  const [first] = plan.trip.days;
  expect(first.notes ?? []).not.toContainEqual(expect.stringContaining("free day"));
  expect(plan.trip.items.filter(({ meal, start }) => meal && start.startsWith(first.date))).toHaveLength(2);
});

test("with no night to spare the long day is named, and allowing it ends the problem", () => {
  const plan = drive(["Berlin", "Kraków"], { drivingHours: 4, returnDate: "2027-05-11", oneWay: true });
  const [problem] = plan.trip.problems;
  expect([halts(plan), problem.code]).toEqual([[], "problem.long-drive"]);
  expect(apply(plan, problem.choices.at(-1).operations, context).state.trip.problems).toEqual([]);
});

test("a road that is not listed runs through large towns", () => {
  expect(onTheWay(drive(["Madrid", "Seville"], { oneWay: true }))).toEqual([
    "Toledo",
    "Lunch in Ciudad Real",
    "Córdoba",
  ]);
  expect(halts(drive(["Munich", "Rome"], { drivingHours: 4, oneWay: true }))).toEqual(["Bolzano", "Bologna"]);
});

test("a night on the way has no outing far from its bed", () => {
  const { trip } = drive(["Moab", "Grand Canyon"], { drivingHours: 4, oneWay: true });
  const [halt] = trip.sojourns;
  const evening = trip.items.filter(
    ({ place, start }) => place && start >= halt.arrive && start < halt.leave,
  );
  expect(halt.isHalt).toBe(true);
  expect(Math.max(...evening.map(({ place }) => distanceKm(place, halt.base)))).toBeLessThan(25);
});

test("a drive goes round a range that no road crosses, and so do the sights of a stop", () => {
  const plan = drive(["Lake Tekapo", "Franz Josef"], { oneWay: true });
  expect(dailyHours(plan)[0]).toBeGreaterThan(6);
  const there = plan.trip.items.filter((item) => !item.onTheWay).map(({ title }) => title);
  expect(there).toContain("Franz Josef Glacier walk");
  expect(there).not.toContain("Hooker Valley Track");
  // The same holds for what a place outside the guide would be offered there.
  const borrowed = Object.values(borrowedFor(placeNamed("Franz Josef"))).flat();
  expect(borrowed).not.toEqual([]);
  expect(borrowed.map(({ name }) => name)).not.toContain("Hooker Valley Track");
});

test("a sight that only looks near to the road is no stop on it", () => {
  const seen = onTheWay(drive(["Zion National Park", "Page, Arizona"], { oneWay: true }));
  expect(seen).toContain("Toadstool Hoodoos");
  expect(seen.join()).not.toContain("Lees Ferry");
  expect(onTheWay(drive(["Inverness", "Isle of Skye"], { oneWay: true }))).not.toContain("Bealach na Bà");
});

test("lunch in the town of a sight needs no drive of its own", () => {
  const { trip } = drive(["Christchurch, New Zealand", "Greymouth"], { oneWay: true });
  const at = trip.items.findIndex(({ title }) => title === "Lunch in Arthur's Pass");
  expect(trip.items[at - 1].title).toBe("Arthur's Pass");
});

test("a must-see beside the road is a stop on the drive, until it is taken out", () => {
  const plan = drive(["Las Vegas", "Grand Canyon"], { oneWay: true, mustSee: [{ name: "Hoover Dam" }] });
  const dam = plan.trip.items.find(({ title }) => title === "Hoover Dam");
  expect(dam).toMatchObject({ onTheWay: true, wish: "Hoover Dam" });
  const { state } = apply(plan, [{ op: "remove", itemId: dam.id }], context);
  expect([onTheWay(state).includes("Hoover Dam"), state.trip.problems]).toEqual([false, []]);
});

test("a hire car, its fuel and the parks are in the budget, and one's own car is not", () => {
  const route = ["Las Vegas", "Zion National Park", "Grand Canyon"];
  const hired = drive(["Boston", ...route], { gettingAround: "hire_car" });
  expect(lines(hired)).toEqual(expect.arrayContaining(["Car hire", "Fuel and tolls", "Park fees"]));
  expect(lines(drive(route))).not.toContain("Car hire");
});

import { expect, test } from "vitest";
import { apply } from "@/lib/apply/apply";
import { checkTrip } from "@/lib/trip/checks/check";
import { distanceKm } from "@/lib/trip/basics/geo";
import { zonedTime } from "@/lib/trip/basics/time";
import { briefFor, context, placeNamed } from "@/test/trips/briefs";
import { planTrip } from "./plan-trip";
import { airport } from "./route/test-briefs";

const planned = (brief) => ({ brief, trip: planTrip(brief, context) });
const after = (state, ...operations) => apply(state, operations, context).state;
const codes = ({ trip }) => trip.problems.map(({ code }) => code);
const solved = (state, code) =>
  after(state, ...state.trip.problems.find((each) => each.code === code).choices[0].operations);

const date = "2027-04-07";
const kyoto = planned(briefFor(["Kyoto"], "2027-04-05", "2027-04-09"));

const at = (title, start) => after(kyoto, { op: "add", title, date, start });

test.each([
  ["Philosopher's Path", "21:50", true],
  ["Philosopher's Path", "04:00", true],
  ["Philosopher's Path", "15:00", false],
  ["Gion", "21:50", false],
  ["Hike up Mount Atago", "20:00", true],
  ["Night walk in the park", "21:00", false],
])("%s at %s is in the dark: %s", (title, start, isDark) => {
  const state = at(title, start);
  expect(codes(state).includes("problem.dark")).toBe(isDark);
  if (isDark) expect(codes(solved(state, "problem.dark"))).not.toContain("problem.dark");
});

const inKyoto = (clock) => zonedTime(date, clock, "Asia/Tokyo");
const [east, west] = [
  { name: "East", lat: 35.02, lon: 135.8 },
  { name: "West", lat: 35.01, lon: 135.67 },
];
const item = (title, start, end, rest) => ({
  id: title,
  kind: "visit",
  title,
  start: inKyoto(start),
  end: inKyoto(end),
  basis: "booked",
  ...rest,
});
const found = (...items) => checkTrip(kyoto.brief, { items, problems: [] }).map(({ code }) => code);

test("time spent at something with no place is not time to cross town in", () => {
  const day = (lunch) => [
    item("Temple", "08:00", "09:00", { place: east }),
    item("Hike", "09:00", "12:00"),
    item("Lunch", lunch, "14:00", { kind: "meal", place: west }),
  ];
  expect([found(...day("12:00")), found(...day("13:00"))]).toEqual([["problem.too-tight"], []]);
});

test("a booked train has to be reached, and what follows it too", () => {
  const train = item("Train", "12:00", "12:30", { kind: "ground", from: west, to: { ...west, lat: 35.1 } });
  expect(
    found(
      item("Temple", "10:00", "11:55", { place: east }),
      train,
      item("Tea", "12:35", "13:00", { place: east }),
    ),
  ).toEqual(["problem.too-tight", "problem.too-tight"]);
  expect(found(item("Temple", "10:00", "11:00", { place: east }), train)).toEqual([]);
});

test.each([
  ["flight", undefined, "TPE", "10:40", ["problem.too-fast"]],
  ["flight", undefined, "TPE", "12:50", []],
  ["ground", "car", "HND", "12:00", ["problem.too-fast"]],
  ["ground", "train", "HND", "12:30", []],
])("a %s (%s) from Osaka at 10:00 to %s at %s gives %j", (kind, mode, to, end, problems) => {
  expect(found(item("Leg", "10:00", end, { kind, mode, from: airport("KIX"), to: airport(to) }))).toEqual(
    problems,
  );
});

const lisbon = planned(briefFor(["Lisbon"], "2027-03-12", "2027-03-16", { origin: placeNamed("Oslo") }));
const belem = lisbon.trip.items.find(({ title }) => title === "Lunch in Belém");
const sightsLeave = [
  ...lisbon.trip.items
    .filter(({ kind, start }) => kind === "visit" && start.startsWith(belem.start.slice(0, 10)))
    .map(({ id }) => ({ op: "remove", itemId: id })),
  {
    op: "add",
    title: "Tile shop",
    date: belem.start.slice(0, 10),
    start: "10:30",
    place: { name: "Tile shop", lat: 38.713, lon: -9.13 },
  },
];

test("lunch leaves its neighbourhood when the sights do", () => {
  const state = after(lisbon, ...sightsLeave);
  expect(distanceKm(state.trip.items.find(({ id }) => id === belem.id).place, belem.place)).toBeGreaterThan(
    4,
  );
  expect(codes(state)).toEqual([]);
});

test("a lunch whose time was set by hand stays, and the checker says how far it is", () => {
  const state = after(lisbon, { op: "retime", itemId: belem.id, start: "13:30" }, ...sightsLeave);
  expect([codes(state), codes(solved(state, "problem.meal-far"))]).toEqual([["problem.meal-far"], []]);
});

import { expect, test } from "vitest";
import { agendaOf } from "@/lib/trip/day/agenda";
import { editTrip } from "@/lib/trip/edits/edit";
import { formatEnding } from "@/lib/trip/wording/item-words";
import { isLeg } from "@/lib/trip/items";
import { localClock, zonedTime, zoneOf } from "@/lib/trip/basics/time";
import { briefFor, context, placeNamed } from "@/test/trips/briefs";
import { planTrip } from "./plan-trip";

const lisbon = briefFor(["Lisbon"], "2027-03-12", "2027-03-16", { origin: placeNamed("Oslo"), adults: 2 });
const inLisbon = (day, clock) => zonedTime(`2027-03-${day}`, clock, "Europe/Lisbon");
const ids = ({ entries }) => entries.map(({ item }) => item.id);

const pacific = {
  ...briefFor([], "2027-03-10", "2027-03-15"),
  stops: [{ place: placeNamed("Tokyo"), nights: 2 }, { place: placeNamed("Honolulu") }],
};
const twice = (trip) => agendaOf(trip).filter(({ date }) => date === "2027-03-12");

test("Tokyo to Honolulu on one date is two sections, each with its own place and stay", () => {
  expect(twice(planTrip(pacific, context)).map(({ place, again, stay }) => [place, again, stay.id])).toEqual([
    ["Tokyo", false, "stay:tokyo"],
    ["Honolulu", true, "stay:honolulu"],
  ]);
});

test.each([
  [false, "Asia/Tokyo"],
  [true, "Pacific/Honolulu"],
])("an item added to the section with again=%s is in %s, and leaves the other alone", (again, zone) => {
  const trip = planTrip(pacific, context);
  const edited = editTrip(pacific, trip, {
    op: "add",
    title: "Coffee",
    date: "2027-03-12",
    again,
    minutes: 30,
  });
  expect(zoneOf(edited.items.find(({ title }) => title === "Coffee").start)).toBe(zone);
  expect(ids(twice(edited)[Number(again)])).toContain("added-coffee");
  expect(ids(twice(edited)[Number(!again)])).toEqual(ids(twice(trip)[Number(!again)]));
});

test("a long flight westwards that lands on the same date is one section", () => {
  const brief = briefFor(["Los Angeles"], "2027-03-12", "2027-03-16", { origin: placeNamed("Dubai") });
  expect(agendaOf(planTrip(brief, context)).some(({ again }) => again)).toBe(false);
});

const hotel = {
  id: "hotel",
  kind: "stay",
  title: "Memmo",
  start: inLisbon(12, "15:00"),
  end: inLisbon(16, "11:00"),
};

test.each([
  ["on the morning of an early flight", hotel.end, "booked until 11:00"],
  ["a day after the flight home", inLisbon(17, "11:00"), "booked until 11:00 on Wed 17 Mar"],
])("a check-out booked %s is listed before leaving, and the booking keeps its time", (_, end, words) => {
  const trip = planTrip({ ...lisbon, returnTime: "morning", bookings: [{ ...hotel, end }] }, context);
  const { entries } = agendaOf(trip).find(({ date }) => date === "2027-03-16");
  const checkOut = entries.findIndex(({ item }) => item.id === "hotel");
  expect(checkOut).toBe(entries.findIndex(({ item }) => isLeg(item)) - 1);
  expect(formatEnding(entries[checkOut], "en-GB").replace(",", "")).toBe(`Check out · Memmo · ${words}`);
  expect(trip.items.find(({ id }) => id === "hotel").end).toBe(end);
});

test("a booked check-in is listed after a later arrival", () => {
  const [{ entries }] = agendaOf(
    planTrip({ ...lisbon, departTime: "afternoon", bookings: [hotel] }, context),
  );
  expect(entries.findIndex(({ item }) => item.id === "hotel")).toBe(
    entries.findLastIndex(({ item }) => isLeg(item)) + 1,
  );
});

const landing = (clock) => {
  const [from, to] = [
    { name: "Oslo", lat: 60.19, lon: 11.1, iata: "OSL" },
    { name: "Lisbon", lat: 38.78, lon: -9.14, iata: "LIS" },
  ];
  return planTrip(
    {
      ...lisbon,
      bookings: [{ id: "out", kind: "flight", title: "TP765", from, to, end: inLisbon(12, clock) }],
    },
    context,
  );
};

test.each(["11:30", "13:00", "13:40", "14:10"])("whoever lands at %s has lunch that day", (clock) => {
  const lunch = landing(clock).items.find(({ meal }) => meal === "lunch");
  expect([lunch.start.slice(0, 10), localClock(lunch.start) < "16:00"]).toEqual(["2027-03-12", true]);
});

test("a journey through the whole of lunchtime says where lunch is", () => {
  expect(landing("15:30").days[0].notes).toContain("Have lunch on the way.");
  expect(landing("13:00").days[0].notes ?? []).not.toContain("Have lunch on the way.");
});

test("a visit retimed to before the arrival keeps its approach, and is on nobody else's way", () => {
  const trip = planTrip(lisbon, context);
  const visit = trip.items.filter(({ kind }) => kind === "visit")[1];
  const approaches = ({ items }) => Object.fromEntries(items.map(({ id, approach }) => [id, approach]));
  expect(approaches(editTrip(lisbon, trip, { op: "retime", itemId: visit.id, start: "07:00" }))).toEqual({
    ...approaches(editTrip(lisbon, trip, { op: "remove", itemId: visit.id })),
    [visit.id]: visit.approach,
  });
});

test("the journey home avoids a break that runs past midnight", () => {
  const flightHome = (rest) =>
    planTrip({ ...lisbon, ...rest }, context).items.findLast(({ kind }) => kind === "flight");
  const breaks = [{ label: "Night shift", start: "14:00", end: "02:00" }];
  expect([flightHome({}), flightHome({ breaks })].map(({ start }) => localClock(start))).toEqual([
    "15:00",
    "14:00",
  ]);
});

import { describe, expect, test } from "vitest";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import { localClock, localDate, zonedTime } from "@/lib/trip/basics/time";
import { briefFor, context, placeNamed } from "@/test/trips/briefs";
import { revise } from "@/test/trips/revise";
import { planTrip } from "@/lib/schedule/plan-trip";

const planned = (brief) => ({ brief, trip: planTrip(brief, context) });
const after = (state, ...operations) => revise(state, operations, context);
const update = (changes) => ({ op: "update_brief", changes });
const named = ({ trip }, name) =>
  trip.items.find(({ kind, title }) => kind !== "meal" && title.includes(name));
const on = ({ trip }, date) =>
  trip.items.filter(({ kind, start }) => kind !== "stay" && localDate(start) === date);
const visitIds = (items) => items.filter(({ kind }) => kind === "visit").map(({ id }) => id);

const paris = planned(briefFor(["Paris"], "2027-05-05", "2027-05-08"));

describe("a change to the brief", () => {
  test("a flight that lands later touches only the first evening", () => {
    const flight = (clock) => ({
      id: "out",
      kind: "flight",
      title: "JL61",
      date: "2027-04-02",
      end: zonedTime("2027-04-03", clock, "Asia/Tokyo"),
      from: { name: "Los Angeles", iata: "LAX", lat: 33.94, lon: -118.41 },
      to: { name: "Narita", iata: "NRT", lat: 35.77, lon: 140.39 },
    });
    const before = planned(
      briefFor(["Tokyo", "Kyoto"], "2027-04-02", "2027-04-12", {
        origin: placeNamed("LAX"),
        bookings: [flight("16:45")],
      }),
    );
    const { trip } = after(before, { op: "book", booking: flight("21:30") });
    const later = ({ items }) => items.filter(({ start }) => start >= "2027-04-04T06");
    expect(later(trip)).toEqual(later(before.trip));
    expect(later(trip).length).toBeGreaterThan(20);
    expect(trip.problems).toEqual([]);
    expect(trip.changes.join(" ")).toContain("21:30");
  });

  test("other dates keep the sights, and the heat is mentioned", () => {
    const may = planned(briefFor(["Lisbon"], "2027-05-08", "2027-05-13", { childAges: [1] }));
    const august = after(may, update({ departDate: "2027-08-07", returnDate: "2027-08-12" }));
    const kept = visitIds(may.trip.items).filter((id) => visitIds(august.trip.items).includes(id));
    expect(kept.length).toBeGreaterThanOrEqual(visitIds(may.trip.items).length - 1);
    expect(august.trip.changes.join(" ")).toMatch(/Sat 7 Aug to Thu 12 Aug.*heat/);
  });

  test("a lighter day loses visits, and the other days stay exactly as they were", () => {
    const lighter = after(paris, update({ lightDays: ["2027-05-06"] }));
    expect(visitIds(on(paris, "2027-05-06"))).toEqual(
      expect.arrayContaining(visitIds(on(lighter, "2027-05-06"))),
    );
    expect([1, 2]).toContain(visitIds(on(lighter, "2027-05-06")).length);
    for (const date of ["2027-05-05", "2027-05-07", "2027-05-08"])
      expect(on(lighter, date)).toEqual(on(paris, date));
  });

  test("one more traveller changes the prices and nothing else", () => {
    const two = after(paris, update({ adults: 2 }));
    expect(two.trip.items.map(({ id, start }) => [id, start])).toEqual(
      paris.trip.items.map(({ id, start }) => [id, start]),
    );
    expect(named(two, "Louvre").price.amount).toBe(2 * named(paris, "Louvre").price.amount);
  });

  test("what was pinned, added or removed stays so through new interests", () => {
    const lunch = on(paris, "2027-05-06").find(({ meal }) => meal === "lunch");
    const edited = after(
      paris,
      { op: "pin", itemId: named(paris, "Eiffel").id, pinned: true },
      { op: "remove", itemId: named(paris, "Louvre").id },
      { op: "remove", itemId: lunch.id },
      { op: "add", title: "Coffee with Sam", date: "2027-05-07", start: "16:00", minutes: 45 },
    );
    const arty = after(edited, update({ interests: ["art"] }));
    expect(named(arty, "Eiffel").start).toBe(named(paris, "Eiffel").start);
    expect(named(arty, "Louvre")).toBeUndefined();
    expect(on(arty, "2027-05-06").filter(({ meal }) => meal === "lunch")).toEqual([]);
    expect(named(arty, "Coffee").start).toMatch(/^2027-05-07T16:00/);
    expect(arty.trip.problems).toEqual([]);
  });

  test("the traveller's own item moves with the trip", () => {
    const edited = after(paris, { op: "add", title: "Coffee with Sam", date: "2027-05-07", start: "16:00" });
    const moved = after(edited, update({ departDate: "2027-06-09", returnDate: "2027-06-12" }));
    expect(named(moved, "Coffee").start).toMatch(/^2027-06-11T16:00/);
  });
});

describe("an edit", () => {
  test("a swap onto closing days is applied, and the problems name those days", () => {
    const state = planned(
      briefFor(["Paris"], "2027-05-03", "2027-05-04", { mustSee: [{ name: "Louvre" }, { name: "Orsay" }] }),
    );
    const swapped = after(state, { op: "swap_days", first: "2027-05-03", second: "2027-05-04" });
    const problemOf = (name) => swapped.trip.problems.find(({ itemId }) => itemId === named(state, name).id);
    expect(problemOf("Louvre")).toMatchObject({
      message: expect.stringContaining("closed on Tuesdays"),
      remedies: ["Move Louvre to Mon 3 May", "Remove Louvre"],
    });
    expect(problemOf("Orsay").message).toContain("closed on Mondays");
  });

  test("a drag gives the order asked for, with time to travel", () => {
    const [first, ...rest] = on(paris, "2027-05-06").filter(({ kind }) => kind === "visit");
    const moved = after(paris, { op: "move", itemId: rest[0].id, date: "2027-05-06", beforeId: first.id });
    expect(visitIds(on(moved, "2027-05-06"))).toEqual(visitIds([rest[0], first, ...rest.slice(1)]));
    expect(moved.trip.problems.filter(({ rule }) => rule !== "closed")).toEqual([]);
  });

  test("a new time holds, and the rest of the day makes way", () => {
    const retimed = after(paris, {
      op: "retime",
      itemId: named(paris, "Louvre").id,
      start: "14:00",
      end: "16:00",
    });
    expect([named(retimed, "Louvre").start, named(retimed, "Louvre").end].map(localClock)).toEqual([
      "14:00",
      "16:00",
    ]);
    expect(retimed.trip.problems.filter(({ rule }) => rule === "overlap" || rule === "travel")).toEqual([]);
    expect(retimed.trip.changes).toContain("Louvre is now from 14:00 to 16:00.");
  });

  test("a known sight is added with its facts, on a day when it is open", () => {
    const state = planned(briefFor(["Paris"], "2027-05-03", "2027-05-04", { pace: "relaxed" }));
    const added = after(state, { op: "add", title: "the catacombs" });
    expect(named(added, "Catacombs")).toMatchObject({
      start: expect.stringMatching(/^2027-05-04/),
      place: { name: "Catacombs" },
    });
    expect(added.trip.problems).toEqual([]);
  });

  test("a dinner of the traveller's own takes the place of ours", () => {
    const added = after(paris, { op: "add", title: "Dinner at Sam's", date: "2027-05-06" });
    const dinners = on(added, "2027-05-06").filter(({ meal }) => meal === "dinner");
    expect(dinners).toMatchObject([{ title: "Dinner at Sam's", start: expect.stringMatching(/T(19|2)/) }]);
  });

  test("their own dinner is never dropped to make a swap fit", () => {
    const state = planned(
      briefFor(["Paris"], "2027-05-05", "2027-05-09", { origin: placeNamed("Oslo"), returnTime: "morning" }),
    );
    const added = after(state, { op: "add", title: "Dinner at Sam's", date: "2027-05-07" });
    const { trip } = after(added, { op: "swap_days", first: "2027-05-07", second: "2027-05-09" });
    expect(trip.problems.map(({ itemId }) => itemId)).toContain("added-dinner-at-sams");
  });

  test("days that were swapped can still be made lighter or free", () => {
    const swapped = after(paris, { op: "swap_days", first: "2027-05-06", second: "2027-05-07" });
    const eased = after(swapped, update({ lightDays: ["2027-05-06"], freeDays: ["2027-05-07"] }));
    expect(visitIds(on(eased, "2027-05-06")).length).toBeLessThanOrEqual(2);
    expect(on(eased, "2027-05-07")).toEqual([]);
  });

  test("a ticket for a sight replaces our visit to it, and the next run changes nothing", () => {
    const booking = {
      id: "ticket",
      kind: "visit",
      title: "Louvre guided tour",
      date: "2027-05-07",
      place: { name: "Pyramid", lat: 48.861, lon: 2.336 },
    };
    const { brief, trip } = after(paris, { op: "book", booking });
    expect(
      trip.items.filter(({ kind, title }) => kind === "visit" && title.includes("Louvre")),
    ).toMatchObject([{ id: "ticket" }]);
    expect(trip.problems).toEqual([]);
    expect(planTrip(brief, { ...context, previous: trip }).items).toEqual(trip.items);
  });

  test("a lunch near a sight does not stay behind when the sight goes", () => {
    const rome = planned(briefFor(["Rome"], "2027-05-05", "2027-05-08"));
    const lunch = rome.trip.items.find(({ title }) => /^Lunch near (?!your)/.test(title));
    const { trip } = after(rome, { op: "remove", itemId: named(rome, lunch.place.name).id });
    expect(trip.items.find(({ id }) => id === lunch.id).title).not.toBe(lunch.title);
    expect(trip.problems).toEqual([]);
  });

  test("a day trip is added to the stop that it is made from", () => {
    const state = planned(briefFor(["Prague", "Vienna"], "2027-06-05", "2027-06-11"));
    expect(
      named(after(state, { op: "add", title: "kutna hora" }), "Kutná Hora").end <
        state.trip.sojourns[0].leave,
    ).toBe(true);
  });

  test("a place that only a model vouches for is unverified, and keeps its coordinates only near a stop", () => {
    const operation = {
      op: "add",
      title: "Hidden Sock Palace",
      place: { name: "Palace", lat: 48.85, lon: 2.35 },
    };
    const item = named(revise(paris, [operation], { ...context, unconfirmed: true }), "Sock");
    expect([item.unverified, item.place]).toEqual([true, operation.place]);
    const astray = { ...operation, place: { ...operation.place, lat: 2.35, lon: 48.85 } };
    expect(named(revise(paris, [astray], { ...context, unconfirmed: true }), "Sock").place).toBeUndefined();
    expect(named(after(paris, operation), "Sock").place).toEqual(operation.place);
  });

  test("removing a must-see or a booking takes it out of the brief", () => {
    const booking = {
      id: "table",
      kind: "meal",
      title: "Chez Sam",
      start: zonedTime("2027-05-06", "19:30", "Europe/Paris"),
    };
    const state = after(paris, update({ mustSee: [{ name: "louvre" }] }), { op: "book", booking });
    expect(on(state, "2027-05-06").filter(({ meal }) => meal === "dinner")).toEqual([]);
    const { brief, trip } = after(
      state,
      { op: "remove", itemId: named(state, "Louvre").id },
      { op: "remove", itemId: "table" },
    );
    expect([brief.mustSee, brief.bookings, trip.problems]).toEqual([undefined, undefined, []]);
  });

  const twoCities = planned(
    briefFor(["Paris", "Rome"], "2027-05-05", "2027-05-12", { origin: placeNamed("Toronto") }),
  );
  const flight = twoCities.trip.items.find(({ kind }) => kind === "flight").id;
  const louvre = named(twoCities, "Louvre").id;
  test.each([
    [{ op: "remove", itemId: "nothing" }, /no item "nothing"/],
    [{ op: "remove", itemId: flight }, /part of the journey/],
    [{ op: "retime", itemId: flight, start: "10:00" }, /part of the journey/],
    [{ op: "retime", itemId: louvre, start: "15:00", end: "14:00" }, /not after its start/],
    [{ op: "move", itemId: louvre, date: "2027-05-11" }, /you are in Rome/],
    [{ op: "move", itemId: louvre, date: "2027-06-11" }, /not a day at any stop/],
    [{ op: "swap_days", first: "2027-05-07", second: "2027-05-11" }, /different places/],
  ])("%j is refused with the reason", (operation, reason) => {
    expect(() => after(twoCities, operation)).toThrow(RefusedEdit);
    expect(() => after(twoCities, operation)).toThrow(reason);
  });
});

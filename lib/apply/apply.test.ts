import { Temporal } from "temporal-polyfill";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { planning, planTrip } from "@/lib/schedule/plan-trip";
import { wordAll } from "@/lib/trip/notices/notice";
import { stateSchema } from "@/lib/trip/state";
import { localClock, localDate, minutesBetween, zonedTime } from "@/lib/trip/basics/time";
import { briefFor, context, placeNamed } from "@/test/trips/briefs";
import { apply, applying } from "./apply";

vi.mock("@/lib/schedule/plan-trip", { spy: true });

const brief = briefFor(["Lisbon"], "2027-05-13", "2027-05-17", { origin: placeNamed("London"), adults: 2 });
const lisbon = { brief, trip: planTrip(brief, context) };
const after = (state, ...operations) => apply(state, operations, context).state;
const update = (changes) => ({ op: "update_brief", changes });
const named = ({ trip }, name) =>
  trip.items.find(({ kind, title }) => kind !== "meal" && title.includes(name));
const on = ({ trip }, date) =>
  trip.items.filter(({ kind, start }) => kind !== "stay" && localDate(start) === date);
const staysOf = ({ trip }) =>
  trip.items.filter(({ kind }) => kind === "stay").map(({ title }) => title.replace(/ in .*, /, " in "));
const porto = { op: "add_stop", place: placeNamed("Porto"), nights: 2, length: "change" };
const tower = named(lisbon, "Belém Tower");

beforeEach(() => void vi.mocked(planning).mockClear());

describe("a batch", () => {
  test("changes nothing that it is given, and gives a state that can be stored", () => {
    const copy = structuredClone(lisbon);
    const state = after(lisbon, porto, { op: "add", title: "Tomar" }, { op: "note", text: "Hats" });
    expect(lisbon).toEqual(copy);
    expect(stateSchema.parse(state)).toEqual(state);
  });

  test("of 200 changes to the brief is planned once", () => {
    const state = after(lisbon, ...Array.from({ length: 200 }, (_, at) => update({ adults: 1 + (at % 4) })));
    expect([state.brief.adults, vi.mocked(planning).mock.calls.length]).toEqual([4, 1]);
  });

  test("that goes back and forth between wishes and days is planned twice at most, and pauses at each", () => {
    const operations = Array.from({ length: 50 }, (_, at) => [
      update({ adults: 1 + (at % 4) }),
      { op: "move", itemId: tower.id, date: at % 2 ? "2027-05-16" : "2027-05-14" },
    ]).flat();
    const pauses = [...applying(lisbon, operations, context)].length;
    expect(vi.mocked(planning).mock.calls.length).toBe(2);
    expect(pauses).toBeGreaterThan(50);
  });

  test("that keeps changing the dates between its edits is refused", () => {
    const round = [
      { op: "shift_dates", days: 7 },
      { op: "add", title: "Coffee" },
    ];
    expect(() => after(lisbon, ...Array(11).fill(round).flat())).toThrow("10 times at most");
  });

  test("a note needs no plan", () => {
    const { brief: noted, trip } = after(lisbon, { op: "note", text: "Book ahead", itemId: tower.id });
    expect([noted.notes.length, trip.items, vi.mocked(planning).mock.calls]).toEqual([
      1,
      lisbon.trip.items,
      [],
    ]);
    expect(() => after(lisbon, { op: "note", text: "Hm", itemId: "nothing" })).toThrow('no item "nothing"');
  });

  test("keeps the meaning of its order", () => {
    const coffee = { op: "add", title: "Coffee with Sam", date: "2027-05-16", start: "16:00" };
    const later = { op: "shift_dates", days: 7 };
    expect(named(after(lisbon, coffee, later), "Coffee").start).toMatch(/^2027-05-23T16:00/);
    expect(() => after(lisbon, later, coffee)).toThrow("not a day at any stop");
    const free = { op: "mark_day", date: "2027-05-16", as: "free" };
    expect(on(after(lisbon, free, coffee), "2027-05-16").map(({ title }) => title)).toEqual([coffee.title]);
  });

  test("puts back an item that it took out and then moves, and does not mind removing it twice", () => {
    const skip = { op: "add_wish", list: "skip", name: "Belém Tower" };
    const moved = after(lisbon, skip, { op: "move", itemId: tower.id, date: "2027-05-16" });
    expect([localDate(named(moved, "Belém Tower").start), moved.brief.skip]).toEqual([
      "2027-05-16",
      undefined,
    ]);
    const pace = update({ pace: "relaxed" });
    const gone = after(lisbon, skip, { op: "add", title: "Coffee" }, pace, {
      op: "remove",
      itemId: tower.id,
    });
    expect(named(gone, "Belém Tower")).toBeUndefined();
  });

  test("may make the first trip and change its days, or leave the wish in a brief that is not ready", () => {
    const tomar = { op: "day_trip", name: "Tomar" };
    expect(named(after({}, update(brief), tomar), "Tomar")).toBeDefined();
    const asked = after({}, update({ stops: brief.stops }), tomar);
    expect([asked.brief.mustSee, asked.trip, Boolean(asked.question)]).toEqual([
      [{ name: "Tomar" }],
      undefined,
      true,
    ]);
  });

  test("that makes the brief impossible asks, and leaves the trip", () => {
    const { state, changes } = apply(lisbon, [update({ returnDate: "2027-05-01" })], context);
    expect([state.trip, state.question.about]).toEqual([lisbon.trip, "return"]);
    expect(wordAll(changes)).toEqual(["You now leave the last stop on Sat 1 May."]);
  });

  test("reports only the problems that it brings, and the brief's differences as values", () => {
    const tight = apply(lisbon, [update({ budget: { amount: 50, currency: "GBP" } })], context);
    expect(tight.problems.map(({ rule }) => rule)).toEqual(["budget"]);
    expect(tight.differences).toEqual([{ field: "budget", now: { amount: 50, currency: "GBP" } }]);
    expect(apply(tight.state, [{ op: "pin", itemId: tower.id, pinned: true }], context).problems).toEqual([]);
  });
});

describe("stops", () => {
  const both = after(lisbon, porto);

  test("a stop that was added with its nights goes with them, and with its must-sees", () => {
    expect(staysOf(both)).toEqual(["4 nights in Lisbon", "2 nights in Porto"]);
    const wished = after(both, update({ mustSee: [{ name: "Livraria Lello" }, { name: "Belém Tower" }] }));
    const back = after(wished, { op: "drop_stop", stop: "Porto" });
    expect(back.brief).toEqual({ ...brief, mustSee: [{ name: "Belém Tower" }] });
    expect(staysOf(back)).toEqual(["4 nights in Lisbon"]);
  });

  test.each([
    [{ op: "set_nights", stop: "Lisbon", by: 1 }, ["5 nights in Lisbon", "2 nights in Porto"]],
    [{ op: "set_nights", stop: "Porto", nights: 3 }, ["3 nights in Lisbon", "3 nights in Porto"]],
    [{ op: "reorder_stops", stops: ["Porto", "Lisbon"] }, ["2 nights in Porto", "4 nights in Lisbon"]],
    [
      { op: "replace_stop", stop: "Porto", place: placeNamed("Coimbra") },
      ["4 nights in Lisbon", "2 nights in Coimbra"],
    ],
    [{ op: "drop_stop", stop: "Lisbon", length: "change" }, ["2 nights in Porto"]],
  ])("case %# gives the nights asked for", (operation, stays) => {
    expect(staysOf(after(both, operation))).toEqual(stays);
  });

  test("dates that were only proposed move from where they are", () => {
    const open = {
      stops: brief.stops,
      origin: brief.origin,
      nights: 3,
      window: { from: "2027-06-01", to: "2027-06-30" },
    };
    const state = { brief: open, trip: planTrip(open, context) };
    const moved = after(state, { op: "shift_dates", days: 7 });
    expect(Date.parse(moved.trip.days[0].date) - Date.parse(state.trip.days[0].date)).toBe(7 * 86_400_000);
    expect(staysOf(moved)).toEqual(["3 nights in Lisbon"]);
  });

  test("a leg goes the way that it is set", () => {
    const flown = after(both, { op: "set_leg", to: "Porto", way: "plane" });
    expect(
      [both, flown].map(({ trip }) => trip.items.find(({ id }) => id === "leg:lisbon:porto").kind),
    ).toEqual(["ground", "flight"]);
  });

  test("the days start from the stay that was chosen, or say that it is unknown", () => {
    const stayAt = (name) => after(lisbon, { op: "set_stay", name }).trip;
    expect(stayAt("Memmo Alfama").sojourns[0].base.name).toBe("Alfama");
    const unknown = stayAt("Hotel Zork");
    expect(unknown.sojourns[0].base).toEqual(lisbon.trip.sojourns[0].base);
    expect(unknown.items.find(({ kind }) => kind === "stay").note).toContain(
      "Hotel Zork. I could not find where it is",
    );
  });
});

describe("a swap", () => {
  test("for something else brings a new sight to that day, and the old one stays out", () => {
    const swapped = after(
      after(lisbon, { op: "swap", itemId: tower.id }),
      update({ interests: ["history"] }),
    );
    const known = new Set(lisbon.trip.items.map(({ id }) => id));
    expect(named(swapped, "Belém Tower")).toBeUndefined();
    expect(
      on(swapped, localDate(tower.start)).filter(({ id, chosen }) => chosen && !known.has(id)),
    ).toHaveLength(1);
  });

  test("for something unknown is still made, and for nothing at all is refused", () => {
    const swapped = after(lisbon, { op: "swap", itemId: tower.id, title: "Surf lesson" });
    expect(localDate(named(swapped, "Surf").start)).toBe(localDate(tower.start));
    expect(() => after(lisbon, { op: "swap", itemId: tower.id, like: "theme parks" })).toThrow(
      "so Belém Tower stays",
    );
  });
});

describe("a delay", () => {
  const out = lisbon.trip.items.find(({ kind }) => kind === "flight");
  const from = (state, date) => state.trip.items.filter(({ start }) => start >= date);

  test("of an estimated flight touches only that day, and outlasts other changes", () => {
    const late = after(lisbon, { op: "delay", itemId: out.id, minutes: 180 });
    const flight = ({ trip }) => trip.items.find(({ id }) => id === out.id);
    expect(minutesBetween(out.end, flight(late).end)).toBe(180);
    expect(from(late, "2027-05-14")).toEqual(from(lisbon, "2027-05-14"));
    expect(late.trip.problems).toEqual([]);
    expect(flight(after(late, update({ adults: 3 }))).start).toBe(flight(late).start);
    expect(localClock(flight(after(late, { op: "shift_dates", days: 7 })).start)).toBe(localClock(out.start));
  });

  test("past midnight is no conflict with the dates", () => {
    const { trip } = after(lisbon, { op: "delay", itemId: out.id, minutes: 20 * 60 });
    expect([localDate(trip.items.find(({ id }) => id === out.id).start), trip.problems]).toEqual([
      "2027-05-14",
      [],
    ]);
  });

  test("of a booked flight moves the booking, and keeps its price", () => {
    const price = { amount: 300, currency: "GBP" };
    const { from: origin, to, start, end } = out;
    const booked = after(lisbon, {
      op: "book",
      booking: { id: "out", kind: "flight", title: "TP1351", from: origin, to, start, end, price },
    });
    const [booking] = after(booked, { op: "delay", itemId: "out", minutes: 90 }).brief.bookings;
    expect([minutesBetween(start, booking.start), minutesBetween(end, booking.end), booking.price]).toEqual([
      90,
      90,
      price,
    ]);
  });

  test("of today leaves alone what has happened, and keeps the lost time free", () => {
    const noon = zonedTime("2027-05-14", "12:30", "Europe/Lisbon");
    const now = Temporal.ZonedDateTime.from(noon);
    const { state } = apply(lisbon, [{ op: "delay", minutes: 60 }], { now });
    const past = ({ trip }) => trip.items.filter(({ start }) => start < noon);
    const lost = named(state, "Running late");
    expect(past(state)).toEqual(past(lisbon));
    expect(lost.start).toBe(on(lisbon, "2027-05-14").find(({ start }) => start >= noon).start);
    expect(on(state, "2027-05-14").filter(({ start }) => start >= noon && start < lost.end)).toEqual([lost]);
    expect(state.trip.problems).toEqual([]);
  });
});

import { describe, expect, test } from "vitest";
import { localClock, localDate, minutesBetween } from "@/lib/trip/basics/time";
import { briefFor, context, placeNamed } from "@/test/trips/briefs";
import { revise } from "@/test/trips/revise";
import { planTrip } from "./plan-trip";
import { isOpenOuting } from "./days/open-outings";

const plan = (stop, from, to, rest = {}) => planTrip(briefFor([stop], from, to, rest), context);
const visitsOf = (trip) => trip.items.filter(({ kind }) => kind === "visit");
const named = (trip, name) => visitsOf(trip).find(({ title }) => title.includes(name));
const dayOf = (trip, name) => localDate(named(trip, name).start);
const notesOf = (trip) => trip.days.flatMap(({ notes = [] }) => notes);

describe("which sights share a day", () => {
  test.each([
    ["Rome", "Colosseum", "Roman Forum"],
    ["Rome", "Vatican Museums", "St Peter's"],
    ["Tokyo", "Meiji Shrine", "Harajuku"],
    ["Krakow", "Wawel Castle", "Wawel Cathedral"],
    ["London", "Westminster Abbey", "Big Ben"],
  ])("in %s, %s goes with %s", (city, one, other) => {
    const trip = plan(city, "2027-10-19", "2027-10-23");
    expect(dayOf(trip, one)).toBe(dayOf(trip, other));
  });

  test("two neighbours share even a light day, and no day crosses Rome between its two great sights", () => {
    const brief = briefFor(["Rome", "Florence"], "2027-10-20", "2027-10-27", {
      origin: placeNamed("Seattle"),
    });
    const trip = planTrip(brief, context);
    expect(dayOf(trip, "Colosseum")).toBe(dayOf(trip, "Roman Forum"));
    expect(dayOf(trip, "Colosseum")).not.toBe(dayOf(trip, "Vatican Museums"));
  });

  test("the best-known sights are not left to the morning of the flight home", () => {
    const trip = plan("New York", "2027-02-04", "2027-02-08", { origin: placeNamed("Chicago") });
    for (const name of ["Statue of Liberty", "Central Park", "Empire State"])
      expect(dayOf(trip, name)).not.toBe("2027-02-08");
  });
});

describe("who is travelling, and why", () => {
  test("someone who cannot walk far gets short days, short walks and no hill", () => {
    const trip = plan("Edinburgh", "2027-06-03", "2027-06-06", { limitedMobility: true });
    const walks = trip.items.flatMap(({ approach }) => (approach?.mode === "walk" ? approach.minutes : []));
    expect(Math.max(...walks)).toBeLessThanOrEqual(7);
    expect(named(trip, "Arthur's Seat") ?? named(trip, "Calton Hill")).toBeUndefined();
    expect(visitsOf(trip).length).toBeGreaterThan(5);
    expect(visitsOf(trip).length).toBeLessThanOrEqual(12);
    expect(trip.problems).toEqual([]);
  });

  test("a work trip keeps its weekdays free, and sees sights at the weekend", () => {
    const trip = plan("Chicago", "2027-03-10", "2027-03-13", { forWork: true });
    const weekdays = trip.items.filter(({ kind, start }) => kind !== "stay" && start < "2027-03-13");
    expect(weekdays.map(({ meal }) => meal)).toEqual(["dinner", "dinner", "dinner"]);
    expect(visitsOf(trip).length).toBeGreaterThan(1);
    expect(notesOf(trip)).toContain("Kept free for work.");
  });

  test("a beach holiday goes back to the beach, and a city break does not", () => {
    const again = (trip) => visitsOf(trip).filter(({ title }) => title === "Time at the beach").length;
    expect(again(plan("Bali", "2027-07-03", "2027-07-17", { interests: ["beaches"] }))).toBeGreaterThan(3);
    expect(again(plan("Barcelona", "2027-07-03", "2027-07-17"))).toBe(0);
  });
});

describe("a family on Crete", () => {
  const brief = briefFor(["Crete"], "2027-07-05", "2027-07-15", { childAges: [4, 6] });
  const trip = planTrip(brief, context);

  test("is not sent down a gorge three hours away", () => {
    expect(named(trip, "Samaria")).toBeUndefined();
  });

  test("loses its time at the beach once it wants no beaches", () => {
    expect(named(trip, "Time at the beach")).toBeDefined();
    const after = revise(
      { brief, trip },
      [{ op: "update_brief", changes: { dislikes: ["beaches"] } }],
      context,
    );
    expect(named(after.trip, "Time at the beach")).toBeUndefined();
  });
});

describe("a family in Orlando", () => {
  const trip = plan("Orlando", "2027-04-04", "2027-04-09", { adults: 2, childAges: [6, 9] });

  test("pays a theme park's price for each of them", () => {
    expect(named(trip, "Magic Kingdom").price.amount).toBeGreaterThan(4 * 120);
  });

  test("has time to rest between the park and dinner", () => {
    const park = named(trip, "Magic Kingdom");
    const dinner = trip.items.find(({ meal, start }) => meal && start > park.end);
    expect(minutesBetween(park.end, dinner.start) - dinner.approach.minutes).toBeGreaterThanOrEqual(40);
  });
});

test("entry follows the local price level, and a day trip costs its fares", () => {
  const trip = plan("Bali", "2027-07-03", "2027-07-12", { budget: { amount: 9000, currency: "USD" } });
  expect(named(trip, "Uluwatu").price.amount).toBeLessThan(6);
  expect(named(trip, "Day trip").price.amount).toBeGreaterThan(5);
});

test("hours with nothing in them are named, and dinner after them is near the stay", () => {
  const trip = plan("Mallorca", "2027-05-05", "2027-05-12", { interests: ["history"], pace: "relaxed" });
  expect(notesOf(trip)).toContainEqual(expect.stringMatching(/^Time to yourself from 1\d:\d\d until/));
  const afterABreak = trip.items.filter(
    ({ meal, start }, index) => meal === "dinner" && minutesBetween(trip.items[index - 1].end, start) > 240,
  );
  expect(new Set(afterABreak.map(({ place }) => place.name))).toEqual(new Set(["Palma"]));
});

test("a daytime flight of eight hours does not cost the next day", () => {
  const trip = plan("New York", "2027-03-26", "2027-03-29", { origin: placeNamed("London") });
  expect(notesOf(trip)).not.toContain("A light day after the long flight.");
});

test.each([
  ["London", "Barbados"],
  ["Amsterdam", "Aruba"],
])("%s to %s is a nonstop", (origin, island) => {
  const { items } = plan(island, "2027-02-03", "2027-02-10", { origin: placeNamed(origin) });
  expect(items.find(({ kind }) => kind === "flight").title).not.toContain("connection");
});

test.each([
  ["Athens", "Hydra"],
  ["Rome", "Elba"],
  ["Madrid", "La Gomera"],
])("from %s, %s is an island that a ferry reaches", (origin, island) => {
  const { items } = plan(island, "2027-06-04", "2027-06-08", { origin: placeNamed(origin) });
  expect(items.map(({ mode }) => mode)).toContain("ferry");
});

test.each(["Formentera", "Nusa Penida", "La Gomera"])(
  "a stay on %s is not filled with the sights across the water",
  (island) => {
    expect(
      visitsOf(plan(island, "2027-06-04", "2027-06-08"))
        .filter((item) => !isOpenOuting(item))
        .map(({ title }) => title),
    ).toEqual([island]);
  },
);

test("an area is named as people say it", () => {
  const titles = plan("Florence", "2027-05-05", "2027-05-08").items.map(({ title }) => title);
  expect(titles).toContain("3 nights by the Duomo, Florence");
  expect(titles.filter((title) => title.includes("in Duomo"))).toEqual([]);
});

describe("an edit that does not fit as the day stands", () => {
  const brief = briefFor(["Rome"], "2027-10-19", "2027-10-22");
  const before = { brief, trip: planTrip(brief, context) };

  test("makes room for any sight on any day when it is open, and says what made way", () => {
    for (const { id: itemId, start } of visitsOf(before.trip).filter(
      ({ opening, journey }) => opening && !journey,
    )) {
      const date = localDate(start) === "2027-10-20" ? "2027-10-21" : "2027-10-20";
      const { trip } = revise(before, [{ op: "move", itemId, date }], context);
      expect(trip.problems).toEqual([]);
      expect(localDate(trip.items.find(({ id }) => id === itemId).start)).toBe(date);
      const lost = visitsOf(before.trip).filter(({ id }) => !trip.items.some((item) => item.id === id));
      for (const { title } of lost) expect(trip.changes.join(" ")).toContain(title);
    }
  });

  test("a day trip takes the day to itself, from the morning", () => {
    const { trip } = revise(before, [{ op: "add", title: "Tivoli", date: "2027-10-20" }], context);
    const visits = visitsOf(trip).filter(({ start }) => localDate(start) === "2027-10-20");
    expect(visits.map(({ title }) => title)).toEqual(["Day trip: Tivoli"]);
    expect(localClock(visits[0].start) < "11:00").toBe(true);
  });

  test("starts a light day earlier rather than overrun or lose a sight", () => {
    const far = briefFor(["Rome", "Florence"], "2027-10-20", "2027-10-27", { origin: placeNamed("Seattle") });
    const state = { brief: far, trip: planTrip(far, context) };
    const itemId = named(state.trip, "Colosseum").id;
    const { trip } = revise(state, [{ op: "retime", itemId, start: "12:45" }], context);
    expect(trip.problems).toEqual([]);
    expect(dayOf(trip, "Roman Forum")).toBe(dayOf(trip, "Colosseum"));
    expect(localClock(named(trip, "Roman Forum").start) < "10:00").toBe(true);
  });
});

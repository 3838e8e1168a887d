import { describe, expect, test } from "vitest";
import { localClock, localDate } from "@/lib/trip/basics/time";
import { drivingByDate } from "@/lib/trip/day/driving";
import { briefFor, context, placeNamed } from "@/test/trips/briefs";
import { revise } from "@/test/trips/revise";
import { planTrip } from "./plan-trip";
import { byRoad } from "./route/ways/by-road";
import { chooseWay } from "./route/ways/choose-way";

const planFor = (brief) => ({ brief, trip: planTrip(brief, context) });
const planned = (stops, from, to, rest) => planFor(briefFor(stops, `2027-${from}`, `2027-${to}`, rest));
const visits = ({ trip }) => trip.items.filter(({ kind }) => kind === "visit");
const titles = (state) => visits(state).map(({ title }) => title);
const calling = (name, call, rest) =>
  planned([], "05-03", "05-03", { stops: [{ place: placeNamed(name), call }], ...rest });

describe("a stop that the guide lacks", () => {
  test("makes day trips to the guide's cities and to their own day trips", () => {
    const trips = visits(planned(["Pontedera"], "05-10", "05-14")).filter(({ journey }) => journey);
    expect(trips.map(({ place }) => place.name)).toEqual(
      expect.arrayContaining(["Florence", "Lucca", "Pisa"]),
    );
    expect(Math.max(...trips.map(({ journey }) => journey.minutes))).toBeLessThanOrEqual(110);
  });

  test("borrows nothing that another stop will see", () => {
    const state = planned(["Pontedera", "Florence"], "05-10", "05-24");
    const places = visits(state).map(({ place }) => place.name);
    expect(places).not.toContain("Florence");
    expect(new Set(places).size).toBe(places.length);
  });

  test("has a look round, meals and the sea where it is warm, and still says that it knows no sights", () => {
    const state = planned(["Mazatlán"], "03-06", "03-10");
    expect(titles(state).slice(0, 2)).toEqual(["A look round Mazatlán", "Time by the sea"]);
    expect(state.trip.items.filter(({ meal }) => meal === "dinner")).toHaveLength(5);
    expect(state.trip.unmet).toEqual([expect.stringContaining("no sights for Mazatlán")]);
    expect(planTrip(state.brief, { ...context, previous: state.trip }).items).toEqual(state.trip.items);
  });

  test("names the towns nearby on a day with nothing in it", () => {
    const notes = planned(["Saginaw"], "05-10", "05-15").trip.days.flatMap((day) => day.notes ?? []);
    expect(notes.join()).toMatch(/day trip to somewhere near, such as .*Flint/);
  });
});

describe("drives", () => {
  const at = (name, lat, lon, country) => ({ name, lat, lon, country, timeZone: "UTC" });

  test.each([
    [at("Bled", 46.37, 14.11, "SI"), at("Bovec", 46.34, 13.55, "SI"), 90, 140],
    [at("Mayrhofen", 47.17, 11.87, "AT"), at("Brunico", 46.8, 11.93, "IT"), 105, 170],
    [at("La Fortuna", 10.47, -84.64, "CR"), at("Monteverde", 10.32, -84.82, "CR"), 150, 250],
    [at("Jasper", 52.87, -118.08, "CA"), at("Whistler", 50.12, -122.95, "CA"), 500, 600],
  ])("go round the mountains from $name", (from, to, least, most) => {
    const { minutes } = byRoad(from, to, "car");
    expect(minutes).toBeGreaterThanOrEqual(least);
    expect(minutes).toBeLessThanOrEqual(most);
  });

  test("are split by the days that the remedy adds, and the stops keep their nights", () => {
    const stops = ["Jasper", "Whistler"].map((name) => ({ place: placeNamed(name), nights: 3 }));
    const before = planned([], "09-07", "09-13", { stops, gettingAround: "own_car", drivingHours: 4 });
    const { operations } = before.trip.problems.find(({ code }) => code === "problem.long-drive").choices[0];
    const { trip, brief } = revise(before, operations, context);
    expect(brief.stops.map(({ nights }) => nights)).toEqual([3, 3]);
    expect(
      Math.max(...[...drivingByDate(trip.items).values()].map(({ minutes }) => minutes)),
    ).toBeLessThanOrEqual(255);
  });
});

test.each([
  ["New York", "Boston", "train"],
  ["Madrid", "Barcelona", "train"],
  ["Paris", "Rome", "plane"],
])("people go from %s to %s by %s", (from, to, mode) => {
  expect(chooseWay(placeNamed(from), placeNamed(to)).way.main.mode).toBe(mode);
});

test("a day trip that is asked for replaces ours to the same place", () => {
  const before = planned(["Phuket"], "02-06", "02-13");
  const toPhiPhi = (state) => titles(state).filter((title) => title.includes("Phi Phi"));
  expect(toPhiPhi(before)).toHaveLength(1);
  const after = revise(before, [{ op: "day_trip", name: "Koh Phi Phi", date: "2027-02-08" }], context);
  expect(toPhiPhi(after)).toHaveLength(1);
  expect(
    toPhiPhi({
      trip: planTrip({ ...after.brief, interests: ["nature"] }, { ...context, previous: after.trip }),
    }),
  ).toHaveLength(1);
});

test("a named ski outing is made once, where the lifts are at the door", () => {
  const days = titles(planned(["Zermatt"], "02-06", "02-13", { purpose: "ski" }));
  expect(days.filter((title) => title.includes("Cervinia"))).toHaveLength(1);
  expect(days.filter((title) => title.startsWith("Skiing")).length).toBeGreaterThanOrEqual(6);
});

test.each(["Rome", "Barcelona", "Lisbon", "Athens"])(
  "the day of leaving %s has a lunch, or says when to eat",
  (name) => {
    const { trip } = planned([name], "03-12", "03-15", { origin: placeNamed("London") });
    const { date, notes = [] } = trip.days.at(-1);
    const hasLunch = trip.items.some(({ meal, start }) => meal === "lunch" && localDate(start) === date);
    expect(hasLunch).toBe(!notes.includes("Have lunch on the way."));
  },
);

describe("the evening", () => {
  test.each([
    ["Tromsø", "02", "Northern lights tour"],
    ["Copenhagen", "08", "Tivoli Gardens"],
  ])("in %s goes to what people come for, though it runs through dinner", (name, month, sight) => {
    expect(titles(planned([name], `${month}-04`, `${month}-08`))).toContain(sight);
  });

  test("is dark before anyone looks at the stars", () => {
    const tour = visits(planned(["Lake Tekapo"], "03-08", "03-12")).find(({ title }) =>
      title.includes("Stargazing"),
    );
    expect(localClock(tour.start) > "21:00").toBe(true);
  });

  test("is not needed for a famous square, by a party that has none", () => {
    expect(titles(planned(["Marrakesh"], "03-04", "03-08", { childAges: [3] }))).toContain("Jemaa el-Fnaa");
  });
});

describe("a call", () => {
  test("sees a souq by day, and is set down at its first sight", () => {
    const state = calling(
      "Doha",
      { by: "plane", arrives: "08:00", leaves: "18:00" },
      { mustSee: [{ name: "Souq Waqif" }] },
    );
    expect(titles(state)).toContain("Souq Waqif");
    expect(visits(state)[0].approach).toBeUndefined();
    expect(state.trip.problems).toEqual([]);
  });

  test("spends the hours after a day trip in town", () => {
    const state = calling(
      "Naples, Italy",
      { by: "ship", arrives: "07:00", leaves: "18:00" },
      { mustSee: [{ name: "Pompeii" }] },
    );
    expect(visits(state).filter(({ journey }) => !journey)).not.toEqual([]);
    expect(state.trip.problems).toEqual([]);
  });
});

import { expect, test } from "vitest";
import { apply } from "@/lib/apply/apply";
import { localClock, localDate } from "@/lib/trip/basics/time";
import { afterPlanning } from "@/test/talk";
import { plannedFrom } from "@/test/trips/anchored";
import { context, placeNamed } from "@/test/trips/briefs";

const week = (purpose, name, departDate) =>
  plannedFrom({
    origin: placeNamed("London"),
    stops: [{ place: placeNamed(name) }],
    departDate,
    nights: 7,
    purpose,
  });
const titled = ({ trip }, words) => trip.items.filter(({ title }) => words.test(title));
const lines = ({ trip }) => trip.budget.categories.map(({ name }) => name);

test("a ski week comes by coach from Geneva, skis each whole day, and pays for passes and hire", () => {
  const plan = week("ski", "Morzine", "2027-02-06");
  expect(titled(plan, /^Coach to Morzine/)[0].from.iata).toBe("GVA");
  expect(titled(plan, /^Skiing/).map(({ start }) => localDate(start).slice(8))).toEqual(
    "07 08 09 10 11 12".split(" "),
  );
  expect(lines(plan)).toEqual(expect.arrayContaining(["Lift passes", "Ski hire"]));
});

test("shut lifts are a problem, whose remedy moves the trip into the season", () => {
  const plan = week("ski", "Morzine", "2027-07-10");
  const [{ code, choices }] = plan.trip.problems;
  expect([code, titled(plan, /^Skiing/)]).toEqual(["problem.out-of-season", []]);
  const { state } = apply(plan, choices[0].operations, context);
  expect([state.trip.problems, titled(state, /^Skiing/).length]).toEqual([[], 6]);
});

test("a purpose that the place does not have is said not to be honoured", () => {
  const plan = week("ski", "Lisbon", "2027-02-06");
  expect(plan.trip.unmet).toContainEqual(expect.stringContaining("no ski area at Lisbon"));
  expect(lines(plan)).not.toContain("Lift passes");
});

test("a safari drives at dawn and dusk, and the beach after it has days and a bed of its own", async () => {
  const plan = await afterPlanning(
    "3 night safari in the Masai Mara in August from London, then 5 nights on the beach in Zanzibar",
  );
  const mornings = titled(plan, /^Morning game drive/).map(({ start }) => localClock(start));
  expect(mornings).toEqual(["06:30", "06:30"]);
  expect(titled(plan, /^Afternoon game drive/)).toHaveLength(3);
  expect(lines(plan)).toEqual(expect.arrayContaining(["Game drives", "Park fees"]));
  expect(plan.trip.sojourns[1].base.name).toBe("Nungwi");
  expect(titled(plan, /^Beach day/).length).toBeGreaterThanOrEqual(2);
});

test("a beach week stays by a beach, where a week of sights stays in town", () => {
  const baseOf = (purpose) => week(purpose, "Mallorca", "2027-07-03").trip.sojourns[0].base.name;
  expect([baseOf("beach"), baseOf(undefined)]).toEqual(["Port d'Alcúdia", "Palma"]);
});

test("a hiking week does each of the guide's walks once, and then sets out from the stay", () => {
  const plan = week("hiking", "Lake District", "2027-06-05");
  expect(titled(plan, /Catbells$/).filter(({ kind }) => kind === "visit")).toHaveLength(1);
  expect(titled(plan, /^A day's walk/)[0].title).toBe("A day's walk from Ambleside");
});

import { expect, test } from "vitest";
import { finish } from "@/lib/steps";
import { apply } from "@/lib/apply/apply";
import { MemoryThread } from "@/test/memory-thread";
import { context } from "@/test/trips/briefs";
import { readPlan } from "./read-plan";

const edited = (state, ...operations) => apply(state, operations, context).state;
const laidDown = (text) =>
  edited({}, ...finish(readPlan(`Check my plan: ${text}`, { ...context, state: {} })).operations);
const itemCalled = ({ trip }, title) => trip.items.find((item) => item.title === title);
const visitsOn = ({ trip }, date) =>
  trip.items.filter(({ kind, start }) => kind === "visit" && start.startsWith(date));

const ANDALUSIA = `Andalusia
Sat 9 Oct: land in Seville 2pm, Alcazar, flamenco in the evening
Sun 10 Oct: Plaza de Espana, Triana
Mon 11 Oct: train to Cordoba, Mezquita, Medina Azahara, evening train to Granada
Tue 12 Oct: Alhambra, Albaicin, afternoon trip to Ronda, sleep in Granada
Wed 13 Oct: train to Malaga, Picasso Museum`;

test("stops are towns, a bed is no entry, and a show keeps no museum's hours", () => {
  const plan = laidDown(ANDALUSIA);
  expect(plan.brief.stops[0].place.name).toBe("Seville");
  expect(itemCalled(plan, "Sleep in Granada")).toBeUndefined();
  expect(itemCalled(plan, "Evening train to Granada").from.name).toBe("Córdoba");
  expect(plan.trip.problems.map(({ message }) => message).join()).not.toContain("Flamenco");
});

test("a mend makes no second journey to a town, and gives up the ride that overfills a day", () => {
  const fixed = edited(laidDown(ANDALUSIA), { op: "fix" });
  expect(visitsOn(fixed, "2027-10-10").map(({ title }) => title)).not.toContain("Medina Azahara");
  expect(visitsOn(fixed, "2027-10-12").map(({ title }) => title)).toEqual(["Alhambra", "Albaicin"]);
});

test("the day that closures empty takes what is open", () => {
  const fixed = edited(
    laidDown(`Florence
Sun 10 Oct: 9am Duomo dome climb, 11am Baptistery, lunch at Mercato Centrale, 3pm Santa Croce, sunset at Piazzale Michelangelo
Mon 11 Oct: 9am Uffizi, 11am Accademia, 2pm Pitti Palace, Boboli Gardens, Ponte Vecchio
Tue 12 Oct: Medici Chapels, Palazzo Vecchio, train out at 4pm`),
    { op: "fix" },
  );
  expect(fixed.trip.problems).toEqual([]);
  expect(visitsOn(fixed, "2027-10-10").length).toBeLessThan(6);
  expect(visitsOn(fixed, "2027-10-11").length).toBeGreaterThan(2);
});

test("an arrival takes time", () => {
  const plan = laidDown("Rome\nFri 8 Oct: arrive 11am, Pantheon 11:15, Trevi Fountain\nSat 9 Oct: Colosseum");
  expect(plan.trip.problems.map(({ message }) => message).join()).toContain("Pantheon");
});

test("a long day with no meal is too much, and the reply says so", async () => {
  const { reply } = await new MemoryThread().say(
    "Check my plan: Paris\nWed 12 May: Versailles, Montmartre, Sacre-Coeur, Catacombs, Arc de Triomphe\nThu 13 May: Louvre\nToo much?",
  );
  expect(reply).toMatch(/It is too much on Wednesday 12 May[^]*no time to sit down to a meal/);
});

import { expect, test } from "vitest";
import { apply } from "@/lib/apply/apply";
import { localClock, localDate, minutesBetween } from "@/lib/trip/basics/time";
import { afterPlanning } from "@/test/talk";
import { plannedFrom } from "@/test/trips/anchored";
import { context, placeNamed } from "@/test/trips/briefs";

const planned = (names, wishes) =>
  plannedFrom({
    origin: placeNamed("London"),
    stops: names.map((name) => ({ place: placeNamed(name) })),
    departDate: "2027-06-10",
    nights: 7,
    ...wishes,
  });
const titled = ({ trip }, words) => trip.items.filter(({ title }) => words.test(title));
const dateOf = (plan, words) => localDate(titled(plan, words)[0].start);
const codes = ({ trip }) => trip.problems.map(({ code }) => code);

test("a day trip straight from the airport is a problem, and the fix gives it another day", async () => {
  const plan = await afterPlanning(
    "Check my plan: Lisbon\nTue 11 May 2027: land at 9am, Sintra\nWed 12 May: Alfama\nThu 13 May: Belem Tower",
  );
  expect(codes(plan)).toContain("problem.far-on-flight-day");
  const fixed = await plan.say("Fix them all");
  expect(codes(fixed)).toEqual([]);
  expect(dateOf(fixed, /Sintra/)).not.toBe("2027-05-11");
});

test("the last sight before a flight leaves time to fetch the bags", async () => {
  const plan = await afterPlanning(
    "Check my plan: Paris\nWed 9 June 2027: Eiffel Tower\nThu 10 June: Marais, Louvre, flight home from CDG at 4:30pm",
  );
  const [[louvre], [ride]] = [titled(plan, /Louvre/), titled(plan, /^To /)];
  expect(minutesBetween(louvre.end, ride.start)).toBeGreaterThanOrEqual(20);
});

test("a shut museum goes to a free afternoon, not to the morning of the flight", async () => {
  const plan = await afterPlanning(
    "Check my plan: Paris\nMon 7 June 2027: land CDG 9:30am, Musee d'Orsay at 11, Eiffel Tower in the evening\nTue 8 June: Louvre in the morning, Sainte-Chapelle, Notre-Dame, Seine cruise\nWed 9 June: Versailles in the morning, Giverny in the afternoon, Montmartre for dinner\nThu 10 June: Marais, Catacombs at 2pm, flight home from CDG at 4:30pm",
  );
  expect(dateOf(await plan.say("Fix them all"), /Louvre/)).toBe("2027-06-07");
});

test("a crowded day gives a sight to one that is nearly empty", async () => {
  const plan = await afterPlanning(
    "Check my plan: Istanbul\nWed 7 April 2027: Grand Bazaar, Suleymaniye Mosque, Spice Bazaar, Dolmabahce Palace, Galata Tower, Bosphorus cruise\nThu 8 April: Basilica Cistern",
  );
  expect(codes(plan)).toContain("problem.lopsided");
  const { trip } = await plan.say("Fix them all");
  expect(trip.items.filter(({ kind, start }) => kind === "visit" && start.includes("04-08"))).toHaveLength(2);
});

test("a hire car is driven where there is no train, and on day trips", () => {
  const wishes = { gettingAround: "hire_car", travelBy: "train", nights: 9 };
  const rockies = planned(["Denver", "Ouray", "Durango, Colorado"], {
    ...wishes,
    origin: placeNamed("Phoenix"),
  });
  expect(rockies.trip.items.filter(({ mode }) => mode === "bus")).toEqual([]);
  const alps = planned(["Bled", "Piran"], { gettingAround: "hire_car", nights: 12 });
  expect([...new Set(alps.trip.items.flatMap(({ journey }) => journey?.mode ?? []))]).not.toContain("train");
});

test("rain moves a must-see park to a dry day, though every day is full", async () => {
  const plan = await afterPlanning(
    "New York from Chicago, 10-13 June 2027, 2 adults and kids of 7 and 10. We want the Statue of Liberty, Central Park and the Natural History museum. Not too much rushing please!",
  );
  const date = dateOf(plan, /Central Park/);
  const { state } = apply(plan, [{ op: "update_brief", changes: { wetDays: [date] } }], context);
  expect(dateOf(state, /Central Park/)).not.toBe(date);
});

test("a safari's drives go to the guide's places, with one at dawn and no bus", () => {
  const plan = planned(["Amboseli"], { nights: 3, gettingAround: "transit" });
  expect(titled(plan, /game drive: .*Swamp/).length).toBeGreaterThan(0);
  expect(localClock(titled(plan, /^Morning game drive/)[0].start) < "07:30").toBe(true);
  expect(plan.trip.items.filter(({ approach }) => approach?.mode === "transit")).toEqual([]);
});

test("a walking week climbs no peak twice, and walks before lunch", () => {
  const plan = planned(["Madeira"], { purpose: "hiking", nights: 10 });
  expect(titled(plan, /Arieiro|Ruivo/).map(({ title }) => title)).toEqual(["Pico do Arieiro to Pico Ruivo"]);
  expect(localClock(titled(plan, /São Lourenço/)[0].start) < "11:00").toBe(true);
});

test.each([{}, { mustSee: [{ name: "Sellaronda" }] }])(
  "a ski week saves its circuit for midweek",
  (wishes) => {
    const plan = planned(["Val Gardena"], { purpose: "ski", departDate: "2027-02-06", ...wishes });
    expect(dateOf(plan, /Sellaronda/) >= "2027-02-09").toBe(true);
    expect(plan.trip.items.filter(({ kind, purpose }) => kind === "visit" && !purpose)).toEqual([]);
  },
);

test("the way to the airport waits for a flight that is known to be hours late", () => {
  const plan = planned(["Rome"], { nights: 3 });
  const [transfer] = titled(plan, /^Transfer/);
  const itemId = plan.trip.items.find(({ kind }) => kind === "flight").id;
  const movedBy = (minutes) => {
    const { state } = apply(plan, [{ op: "delay", itemId, minutes }], context);
    return minutesBetween(transfer.start, titled(state, /^Transfer/)[0].start);
  };
  expect([movedBy(45), movedBy(240)]).toEqual([0, 240]);
});

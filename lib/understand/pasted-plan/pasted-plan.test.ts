import { describe, expect, test } from "vitest";
import { finish } from "@/lib/steps";
import { apply } from "@/lib/apply/apply";
import { afterPlanning } from "@/test/talk";
import { tripText } from "@/test/trip-text";
import { context } from "@/test/trips/briefs";
import { dayOf } from "@/test/trips/under-way";
import { entriesOf } from "./entries";
import { readPlan } from "./read-plan";

const read = (text) => finish(readPlan(text, { ...context, state: {} }));
const laidDown = (text) => apply({}, read(`Check my plan: ${text}`).operations, context).state;
const fixed = (state) => apply(state, [{ op: "fix" }], context).state;
const titlesOn = (state, date) => dayOf(state, date).map((line) => line.slice(12));
const findings = ({ trip }) =>
  trip.problems.map(({ code, params }) => `${code} ${params.title ?? params.date}`);

describe("reading", () => {
  test.each([
    ["Statue of Liberty, 9/11 museum, Central Park", ["Statue of Liberty", "9/11 museum", "Central Park"]],
    ["Louvre, 22 euros each, Orsay", ["Louvre", "Orsay"]],
    ["rijksmuseum 9, van gogh 10:30", ["09:00 Rijksmuseum", "10:30 Van gogh"]],
    ["Open top bus, Summer Palace", ["Open top bus", "Summer Palace"]],
    ["Book ahead for the Louvre", []],
    ["Alcatraz, Pier 39", ["Alcatraz", "Pier 39"]],
    ["09:00 Minoh Park; 19:00 Night Bazaar", ["09:00 Minoh Park", "19:00 Night Bazaar"]],
    ["No. 1 Royal Crescent; Warner Bros. World", ["No. 1 Royal Crescent", "Warner Bros. World"]],
  ])("%s", (line, expected) => {
    const { entries } = finish(entriesOf([line]));
    expect(entries.map(({ start, title }) => (start ? `${start} ${title}` : title))).toEqual(expected);
  });

  test("a table is read by its columns", () => {
    const plan = laidDown(`London from 3 May
| Day | Morning | Afternoon |
|---|---|---|
| Mon | Tower of London | Tate Modern |
| Tue | Westminster Abbey | British Museum |`);
    expect(titlesOn(plan, "2027-05-04")).toEqual(["Westminster Abbey", "British Museum"]);
  });

  test("a weekday in a sight's name opens no day", () => {
    const plan = laidDown(
      "Portland, Oregon\nFri 7 May: Japanese Garden; Powell's\nSat 8 May: Pittock Mansion; Saturday Market",
    );
    expect(titlesOn(plan, "2027-05-08")).toEqual(["Pittock Mansion", "Saturday Market"]);
  });

  test("a request is no plan", () => {
    expect(
      read("Paris from Monday to Friday, we want to see the Louvre and the Eiffel Tower"),
    ).toBeUndefined();
  });

  test("a town is a day trip where the next day sets out from the one before it", () => {
    const { brief } = laidDown(
      "Italy\nOct 5 Florence - Uffizi, Ponte Vecchio\nOct 6 - Pisa\nOct 7 - Accademia, train to Venice\nOct 8 - Doge's Palace",
    );
    expect(brief.stops.map(({ place }) => place.name)).toEqual(["Florence", "Venice"]);
  });
});

describe("checking", () => {
  test("what is shut is told with a button, and “fix it” mends it all", async () => {
    const pasted = await afterPlanning(
      "Paris, 3 May\nMon: Orsay 9am, Eiffel Tower 10am\nTue: Louvre, Notre Dame",
    );
    expect(findings(pasted)).toEqual(["problem.closed Orsay", "problem.closed Louvre"]);
    expect(pasted.question.options[0].label).toBe("Fix them all");
    const after = await pasted.say("fix it");
    expect(after.trip.problems).toEqual([]);
    expect(titlesOn(after, "2027-05-03")).toContain("Louvre");
    expect(titlesOn(after, "2027-05-04")).toContain("Orsay");
  });

  test("what is too far goes, and what is booked keeps its time", () => {
    const plan = laidDown(
      "New York\nSun 13 June: Statue of Liberty 9am (booked), MoMA 10am\nMon 14 June: Niagara Falls\nTue 15 June: Central Park, High Line",
    );
    expect(findings(plan)).toContain("problem.too-far Niagara Falls");
    const after = fixed(plan);
    expect(after.trip.problems).toEqual([]);
    expect(dayOf(after, "2027-06-13")[0]).toMatch(/^09:00.*Statue of Liberty/);
    expect(tripText(after)).not.toContain("Niagara Falls");
  });

  test("a day that doubles back is put in order, with nothing lost", () => {
    const plan = laidDown("New York\nThu 6 May: Brooklyn Bridge, Guggenheim, 9/11 Memorial, Central Park");
    expect(findings(plan)).toEqual(["problem.doubles-back 2027-05-06"]);
    const after = fixed(plan);
    expect(after.trip.problems).toEqual([]);
    expect(titlesOn(after, "2027-05-06").toSorted()).toEqual(titlesOn(plan, "2027-05-06").toSorted());
  });

  test("no order is advised that has a beach in the dark, or a night out at noon", () => {
    const plan = laidDown("Pattaya\nThu 14 Oct: Koh Larn; Nong Nooch Tropical Garden; Walking Street");
    expect(findings(plan)).toEqual([]);
  });

  test("a day trip that is reached at teatime is too rushed", () => {
    const plan = laidDown("Kyoto\nThu 8 April: Kinkaku-ji 10am, Nijo Castle 2pm, Nara");
    expect(findings(plan)).toEqual(["problem.rushed-day-trip Nara"]);
  });

  test("the way back is from the last of two day trips", () => {
    const text = tripText(laidDown("Amsterdam\nSat 10 April: Keukenhof, Zaanse Schans"));
    expect(text).toContain("Travel back · 35 min by train");
  });

  test("a drive to the next stop sets out from the far sight before it, on any dates", () => {
    const plan = laidDown(
      "Zion National Park\n10 May: Angels Landing\n11 May: Bryce Canyon, drive to Page\n12 May: Horseshoe Bend",
    );
    for (const state of [plan, apply(plan, [{ op: "shift_dates", days: 7 }], context).state]) {
      const [bryce, drive] = state.trip.items.slice(1);
      expect([drive.from.name, drive.start, findings(state)]).toEqual([bryce.place.name, bryce.end, []]);
      expect(tripText(state)).not.toContain("Travel back");
    }
  });

  test("a rushed sight is given more time sooner than it is left out", () => {
    const plan = laidDown(
      "Paris\nThu 6 May: 9:00 Louvre; 10:00 Montmartre; 11:05 Orsay (booked); 13:45 Sainte-Chapelle (booked); 15:15 Eiffel Tower (booked)",
    );
    expect(findings(plan)).toContain("problem.rushed Louvre");
    expect(titlesOn(fixed(plan), "2027-05-06")).toHaveLength(5);
  });

  test("what no source knows is kept, and said to be unchecked", async () => {
    const { say } = await afterPlanning("Check my plan");
    const { reply, trip } = await say("Rome, 4 May: Pantheon, Zio Beppe's Workshop, Colosseum");
    expect(trip.items.map(({ title }) => title)).toContain("Zio Beppe's Workshop");
    expect(reply).toContain("I do not know Zio Beppe's Workshop");
  });
});

import { describe, expect, test } from "vitest";
import { finish } from "@/lib/steps";
import { apply } from "@/lib/apply/apply";
import { afterPlanning } from "@/test/talk";
import { tripText } from "@/test/trip-text";
import { context } from "@/test/trips/briefs";
import { dayOf } from "@/test/trips/under-way";
import { entriesOf } from "./entries";
import { readPlan } from "./read-plan";

const edited = (state, ...operations) => apply(state, operations, context).state;
const laidDown = (text) =>
  edited({}, ...finish(readPlan(`Check my plan: ${text}`, { ...context, state: {} })).operations);
const itemCalled = ({ trip }, title) => trip.items.find((item) => item.title === title);
const codes = ({ trip }) => trip.problems.map(({ code }) => code);

const ROME = `Rome
Sat Oct 9 - Colosseum 9am (tickets booked), Roman Forum, Palatine Hill, Trevi Fountain, Pantheon
Sun Oct 10 - Vatican Museums + Sistine Chapel, St Peter's, Castel Sant'Angelo
Mon Oct 11 - Borghese Gallery, Spanish Steps, Piazza Navona, train to Florence at 5pm`;
const ITALY = `Italy
Sat 10 April: land in Rome 9am, Colosseum, Trevi Fountain
Sun 11 April: Vatican Museums, Borghese Gallery
Mon 12 April: morning train to Florence, Uffizi, Accademia, Duomo
Tue 13 April: day trip to Cinque Terre and Pisa and Siena
Wed 14 April: train to Venice, Doge's Palace
Thu 15 April: Murano, fly home from Venice at 6pm`;

describe("“Fix them all”", () => {
  test.each([ROME, ITALY])("moves and drops only what is listed", (text) => {
    const plan = laidDown(text);
    const listed = plan.trip.problems.map(({ remedies }) => remedies[0]).join();
    const fixed = edited(plan, { op: "fix" });
    const changed = plan.trip.items.filter(
      ({ title, start }) => itemCalled(fixed, title)?.start.slice(0, 10) !== start.slice(0, 10),
    );
    expect([changed.length > 1, codes(fixed)]).toEqual([true, []]);
    expect(changed.map(({ title }) => title).filter((title) => !listed.includes(title))).toEqual([]);
  });

  test("keeps the parts of one sight together", () => {
    const fixed = edited(laidDown(ROME), { op: "fix" });
    expect(itemCalled(fixed, "Sistine Chapel").start).toBe(itemCalled(fixed, "Vatican Museums").end);
  });

  test("is answered in the conversation after the question has passed", async () => {
    const { say } = await afterPlanning(ROME);
    expect((await say("What will it cost?", "Fix them all")).reply).toContain("Moved");
  });
});

test("a day that lists no lunch has the time for one", () => {
  const plan = laidDown("Paris\nThu 6 May: Louvre, Notre-Dame, Sainte-Chapelle");
  expect(dayOf(plan, "2027-05-06").slice(0, 2)).toEqual(
    ["09:00-12:00 Louvre", "13:05-14:05 Notre-Dame"].map((line) =>
      expect.stringMatching(line.replace("-", ".")),
    ),
  );
});

test.each([
  "Is it too much? Anything closed?",
  "Is this doable or am I missing something?",
  "She's 68 and fit but likes a sit down after lunch.",
  "My dad has a bad knee. Thoughts?",
  "We're both in our 60s. Thanks in advance!",
])("“%s” is no entry and no note", (talk) => {
  expect(finish(entriesOf(["Louvre, Pantheon", talk])).entries).toEqual([
    { title: "Louvre" },
    { title: "Pantheon" },
  ]);
});

describe("journeys", () => {
  test("nothing comes before a later landing unflagged", async () => {
    const plan = await afterPlanning(
      "Rome\nSat 10 April: land 9am, Colosseum 11:30 (booked), Trevi Fountain\nSun 11 April: Pantheon, Spanish Steps",
    );
    const late = await plan.say("Our flight is delayed, we now land in Rome at 1pm on Saturday.");
    expect(dayOf(late, "2027-04-10").map((line) => line.slice(12))).toEqual([
      "Colosseum",
      "Land",
      "Trevi Fountain",
    ]);
    expect(codes(late)).toContain("problem.ahead-of-arrival");
  });

  test("the flight home has its ride to the airport, once", () => {
    const plan = laidDown(ITALY);
    const later = edited(plan, {
      op: "retime",
      itemId: itemCalled(plan, "Fly home from Venice").id,
      start: "19:00",
    });
    expect(dayOf(later, "2027-04-15").filter((line) => line.includes("Airport"))).toEqual([
      expect.stringMatching(/17:00 To Venice Marco Polo/),
    ]);
  });

  test("a train's arrival is no sight", () => {
    expect(finish(entriesOf(["train gets in at 10:30, Uffizi"])).entries[0]).toMatchObject({
      kind: "arrival",
      start: "10:30",
    });
  });

  test("a first drive sets out from the town that it names", () => {
    const plan = laidDown(
      "3 May\nDay 1: Vegas to Zion, Angels Landing\nDay 2: The Narrows\nDay 3: back to Vegas, fly home at 6pm",
    );
    expect(itemCalled(plan, "Vegas to Zion")).toMatchObject({ kind: "ground", from: { name: "Las Vegas" } });
    expect(plan.brief.stops.at(-1).place.name).toBe("Las Vegas");
  });

  test("a day goes under the town of its entries", () => {
    expect(laidDown(ROME.replace("5pm", "2pm")).trip.days.at(-1).place).toBe("Rome");
  });

  test("two far-apart towns in a day are a problem", () => {
    expect(
      codes(
        laidDown(
          "Florence\nTue 13 April: Uffizi, Duomo\nWed 14 April: day trip to Cinque Terre and Siena\nThu 15 April: Accademia",
        ),
      ).length,
    ).toBe(1);
  });
});

test("the traveller's own entries are no AI suggestions", () => {
  expect(tripText(laidDown("Rome, 4 May: Pantheon, Zio Beppe's Workshop, Colosseum"))).not.toContain(
    "AI suggestion",
  );
});

import { describe, expect, test } from "vitest";
import { localClock, localDate } from "@/lib/trip/basics/time";
import { converse } from "@/test/conversation";
import { MemoryThread } from "@/test/memory-thread";
import { afterPlanning } from "@/test/talk";

async function said(...messages: string[]) {
  const thread = new MemoryThread();
  let reply = "";
  for (const message of messages) ({ reply } = await thread.say(message));
  return { reply, ...thread.state };
}
const startsOf = ({ trip }, title: string) =>
  trip.items
    .filter((item) => item.title.includes(title))
    .map(({ start }) => `${localDate(start).slice(8)} ${localClock(start)}`);
const visitsOn = ({ trip }, date: string) =>
  trip.items.filter(({ kind, start }) => kind === "visit" && localDate(start) === date);

/** Monday to Saturday. */
const LONDON = "London 3-8 May from Rome, 2 adults.";

describe("a first message's wishes for single days", () => {
  test.each([
    ["We have Hamilton tickets for Friday at 7pm.", "Hamilton", ["07 19:00"]],
    [
      "We want the British Museum on Tuesday and The Lion King on Thursday at 2:30pm.",
      "Lion King",
      ["06 14:30"],
    ],
    [
      "I've got tennis lessons Tuesday to Thursday at 10am.",
      "Tennis lessons",
      ["04 10:00", "05 10:00", "06 10:00"],
    ],
    ["Beer bike on Wednesday at 2pm, steak dinner Wednesday at 8.", "Steak dinner", ["05 20:00"]],
    [
      "It's our anniversary on the Thursday so we have dinner booked at Rules at 8pm.",
      "Dinner at Rules",
      ["06 20:00"],
    ],
    ["The parade is on the 6th at noon.", "Parade", ["06 12:00"]],
  ])("%s", async (wish, title, starts) => {
    const after = await said(`${LONDON} ${wish}`);
    expect(startsOf(after, title)).toEqual(starts);
    expect(after.brief).toMatchObject({ departDate: "2027-05-03", returnDate: "2027-05-08" });
    expect(after.brief.stops).toHaveLength(1);
    expect(after.trip.problems).toEqual([]);
  });

  test("leave the rest of their day filled", async () => {
    const after = await said(`${LONDON} Cooking class on Wednesday at 9am.`);
    expect(visitsOn(after, "2027-05-05").length).toBeGreaterThan(0);
  });

  test("wait for the answer to a question", async () => {
    const after = await said("Lisbon 3-10 July. Surf lessons Monday and Tuesday at 10am.", "From Berlin");
    expect(startsOf(after, "Surf lessons")).toEqual(["05 10:00", "06 10:00"]);
    expect(after.trip.problems).toEqual([]);
  });

  test("make a day trip of a town nearby, on a day of the trip", () => {
    const { brief } = converse([
      "Seville 12-16 April from Paris. The Alcazar on Wednesday, and Cordoba on Thursday.",
    ]);
    expect(brief.stops).toHaveLength(1);
    expect(brief.mustSee).toContainEqual({ name: "Córdoba", date: "2027-04-15" });
  });

  test("keep some hours free, and are no pasted plan", () => {
    const { brief } = converse([
      "Istanbul 20-25 October from Frankfurt. Friday prayers matter to us so keep Friday 12 to 2 free. We want a Bosphorus cruise on Saturday and a hammam on Sunday evening.",
    ]);
    expect([brief.asWritten, brief.freeDays]).toEqual([undefined, undefined]);
    expect(brief.dayLimits).toEqual([{ date: "2027-10-22", rest: { start: "12:00", end: "14:00" } }]);
  });

  test("are no days of work", () => {
    const { brief } = converse([
      "Conference in Amsterdam 12-14 April, 9 to 5, from Madrid, staying until Saturday. I've got a Van Gogh Museum ticket for Thursday at 10am.",
    ]);
    expect(brief.workHours).toEqual([{ from: "2027-04-12", to: "2027-04-14", start: "09:00", end: "17:00" }]);
    expect(brief.mustSee).toEqual([{ name: "Van Gogh Museum", date: "2027-04-15", start: "10:00" }]);
  });

  test("are quoted where they come to nothing", async () => {
    const { reply } = await said(`${LONDON} Need to pick up my bib on Friday morning.`);
    expect(reply).toContain("I did not act on “Need to pick up my bib on Friday morning”");
  });

  test("do not take in the days of the route", () => {
    const { brief } = converse(["From Leeds, 3-10 May. Paris first, then on to Lyon on Thursday."]);
    expect(brief.stops.map(({ place }) => place.name)).toEqual(["Paris", "Lyon"]);
  });
});

test("something to do with no day is given one", async () => {
  const after = await said("Florence 11-16 October from Leeds. We'd like a cooking class and a wine tour.");
  expect([startsOf(after, "Cooking class").length, after.trip.problems]).toEqual([1, []]);
});

describe("a follow-up leaves what was stated", () => {
  test("when a day trip takes another's place", async () => {
    const florence = await afterPlanning(
      "Florence 11-16 October from Leeds. A day trip to Pisa on Wednesday.",
    );
    const { brief } = await florence.say("Skip Pisa, do Siena instead.");
    expect(brief.stops.map(({ place }) => place.name)).toEqual(["Florence"]);
  });

  test("when the party is back before a show", async () => {
    const london = await afterPlanning(`${LONDON} Jazz concert on Friday at 8pm.`);
    expect(startsOf(await london.say("On Friday we want to be back at the hotel by 5"), "Jazz")).toEqual([
      "07 20:00",
    ]);
  });

  test("when the flight home is to be later", async () => {
    const { brief } = await (await afterPlanning(LONDON)).say("I need to fly home after 3pm on Saturday.");
    expect([brief.returnAfter, brief.dayLimits]).toEqual(["15:00", undefined]);
  });
});

test("a park's name is not short for its museum", async () => {
  const springdale = await afterPlanning("3 nights in Springdale, Utah from Denver, 3 May");
  expect(JSON.stringify(converse(["Add Zion"], springdale).operations)).not.toContain("Museum");
});

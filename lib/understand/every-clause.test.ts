import { describe, expect, test } from "vitest";
import { localClock, localDate } from "@/lib/trip/basics/time";
import { converse } from "@/test/conversation";
import { afterPlanning } from "@/test/talk";

const rome = await afterPlanning("Rome 3-7 May from Leeds, 2 adults");
const visits = ({ trip }, title: string) =>
  trip.items.filter((item) => item.kind === "visit" && item.title.includes(title));
const titlesOn = ({ trip }, date: string) =>
  trip.items
    .filter(({ kind, start }) => kind === "visit" && localDate(start) === date)
    .map(({ title }) => title);

describe("a message with several wishes", () => {
  test("quotes the one that came to nothing", async () => {
    const after = await rome.say("Remove the Trevi Fountain, and find us a babysitter for Wednesday night");
    expect(visits(after, "Trevi")).toEqual([]);
    expect(after.reply).toMatch(
      /^I did part of that.\s+I did not act on “find us a babysitter for Wednesday night”/,
    );
  });

  test.each([
    "We've seen the Pantheon, so please drop it",
    "Drop the Pantheon, keep the dates",
    "We would be sorry to miss the Baths of Caracalla; please add them.",
    "Drop the Pantheon and move the Colosseum to Thursday",
    "Thanks, that looks great. Could you add the Baths of Caracalla?",
  ])("is done when all of it is: %s", async (message) => {
    expect((await rome.say(message)).reply).toMatch(/^Done\./);
  });

  test("keeps the rest when one is refused", async () => {
    const after = await rome.say("Drop the Pantheon and add the Sydney Opera House on Tuesday");
    expect(visits(after, "Pantheon")).toEqual([]);
    expect(after.reply).toMatch(/^I did part of that[^]*too far/);
  });

  test("acts on news beside a request", () => {
    const { edits } = converse(
      ["Move the Pantheon to Thursday. And our flight is delayed, we now land at 6pm."],
      rome,
    );
    expect(edits.map(({ op }) => op)).toEqual(["delay", "move"]);
  });
});

describe("the limits of a day", () => {
  test("each go with their own day in a first message", () => {
    const { brief } = converse([
      "Vienna 4-8 May from Cork. Thursday nothing before 10 and Friday done by 3pm.",
    ]);
    expect([brief.dayStart, brief.dayEnd]).toEqual([undefined, undefined]);
    expect(brief.dayLimits).toEqual([
      { date: "2027-05-06", start: "10:00" },
      { date: "2027-05-07", end: "15:00" },
    ]);
  });

  test("take staying out for an end", () => {
    const said = "On Tuesday and Wednesday we can stay out until 10pm, and on Thursday we can start at 9am.";
    expect(converse([said], rome).brief.dayLimits).toEqual([
      { date: "2027-05-04", end: "22:00" },
      { date: "2027-05-05", end: "22:00" },
      { date: "2027-05-06", start: "09:00" },
    ]);
  });

  test("come off the other days when they were for one only", () => {
    const { brief } = converse(["nothing before 11 please", "The 11am start is only for Wednesday"], rome);
    expect([brief.dayStart, brief.dayLimits]).toEqual([undefined, [{ date: "2027-05-05", start: "11:00" }]]);
  });
});

describe("sights", () => {
  test("“it” is the sight before it", async () => {
    const after = await rome.say("The Colosseum is too crowded. Please swap it for the Baths of Caracalla.");
    expect([visits(after, "Colosseum").length, visits(after, "Caracalla").length]).toEqual([0, 1]);
  });

  test.each([
    ["after", ["Colosseum", "Baths of Caracalla"]],
    ["before", ["Baths of Caracalla", "Colosseum"]],
  ])("one is added right %s another", async (side, pair) => {
    const after = await rome.say(`Add the Baths of Caracalla right ${side} the Colosseum`);
    expect(titlesOn(after, localDate(visits(rome, "Colosseum")[0].start)).join()).toContain(pair.join());
  });

  test("one is not taken off a day that it is not on", () => {
    expect(converse(["Take the Colosseum off Monday"], rome).operations).toEqual([]);
  });

  test("a stop on a drive is moved, not copied", async () => {
    const coast = await afterPlanning(
      "Road trip by hire car from San Francisco to Santa Barbara then Los Angeles, 31 July to 11 August, must see Disneyland",
    );
    const after = await coast.say("Disneyland needs a full day. Move it to Tuesday 10 August please.");
    const days = after.trip.items.filter(
      ({ kind, title }) => kind === "visit" && title.includes("Disneyland"),
    );
    expect(days.map(({ start }) => localDate(start))).toEqual(["2027-08-10"]);
  });

  test("one that is sold out goes to the tickets that are left", async () => {
    const after = await rome.say(
      "The Vatican Museums are sold out on Tuesday, the only tickets left are Thursday at 2pm",
    );
    const [{ start }] = visits(after, "Vatican Museums");
    expect([localDate(start), localClock(start)]).toEqual(["2027-05-06", "14:00"]);
  });

  test("a missing lunch is fitted in", async () => {
    const lunches = ({ trip }) =>
      trip.items.filter(({ meal, start }) => meal === "lunch" && localDate(start) === "2027-05-06").length;
    expect(lunches(await rome.say("skip lunch on Thursday"))).toBe(0);
    expect(
      lunches(await rome.say("skip lunch on Thursday", "Thursday has no lunch now, can you fit one in?")),
    ).toBe(1);
  });
});

describe("a ski week", () => {
  const week = "Ski week in Morzine 6-13 February from London, 2 adults";

  test("has its day off midweek", () => {
    expect(converse([`${week}. We'd like one day off the slopes midweek.`]).brief.freeDays).toEqual([
      "2027-02-10",
    ]);
  });

  test("loses one day's skiing, and gets it back", async () => {
    const morzine = await afterPlanning(week);
    const off = await morzine.say("no skiing on Tuesday");
    expect(off.brief).toEqual({ ...morzine.brief, freeDays: ["2027-02-09"] });
    const on = await morzine.say("no skiing on Tuesday", "we want to ride Tuesday too");
    expect(titlesOn(on, "2027-02-09").filter((title) => title.includes("Skiing"))).toHaveLength(1);
  });
});

describe("people", () => {
  test("who walk well have no limit, and lose one that they had", () => {
    expect(
      converse(["Boston with my mum 7-11 October, we're both fine walking loads"]).brief.limitedMobility,
    ).toBeUndefined();
    const { brief } = converse(["Dad is in a power chair"], rome);
    expect(brief.stepFree).toBe(true);
    expect(converse(["we don't need taxis or step-free anything"], { ...rome, brief }).brief).toEqual(
      rome.brief,
    );
  });

  test("who live apart each travel from home", () => {
    const { brief } = converse([
      "My parents live in Delhi and my partner and I are in Sydney, so we'll meet in Singapore, 8 to 13 February",
    ]);
    expect(brief).toMatchObject({
      adults: 4,
      origin: { name: "Sydney" },
      joiners: [{ from: { name: "Delhi" }, adults: 2 }],
    });
  });

  test("who join are corrected without touching the writer's origin", async () => {
    const lisbon = await afterPlanning(
      "Four of us in Lisbon 3-6 June. I'm flying from London, Priya from Berlin, and Tom and Dan are coming from New York.",
    );
    const homes = (message: string) => {
      const { origin, joiners, adults } = converse([message], lisbon).brief;
      return [adults, origin.name, ...joiners.map(({ from }) => from.name)];
    };
    expect(homes("Priya is flying from Munich, not Berlin")).toEqual([4, "London", "New York", "Munich"]);
    expect(homes("The Berlin traveller has dropped out")).toEqual([3, "London", "New York"]);
    expect(homes("I'm flying from Bristol instead")).toEqual([4, "Bristol", "Berlin", "New York"]);
  });
});

import { expect, test } from "vitest";
import { afterPlanning } from "@/test/talk";

const rome = await afterPlanning("Rome 15-19 April from Manchester, 2 adults");
const flightsOf = ({ brief }) =>
  brief.bookings.map(({ id, start, end }) => [id, (start ?? end).slice(8, 16)]);

test.each([
  "on Monday we have to be at the airport by 1pm",
  "need to get to FCO by 1 on the last day",
  "No, I meant at Rome airport by 1pm. Our flight home on Monday leaves at 3pm.",
])("%s times the flight home, and limits no day", async (message) => {
  const after = await rome.say(message);
  expect(flightsOf(after)).toEqual([["flight-home", "19T15:00"]]);
  expect([after.brief.dayEnd, after.brief.dayLimits]).toEqual([undefined, undefined]);
});

test.each([
  ["Sunday is my birthday. We need to be back by 5pm.", { date: "2027-04-18", end: "17:00" }],
  ["Saturday is our anniversary. Nothing before noon that day.", { date: "2027-04-17", start: "12:00" }],
  ["a rest at the hotel on Friday from 4pm to 6pm", { rest: { start: "16:00", end: "18:00" } }],
  ["I'd like a nap on Saturday between 3 and 5", { rest: { start: "15:00", end: "17:00" } }],
  ["go to the hotel first to drop the bags", { date: "2027-04-15", rest: {} }],
])("%s is for one day", async (message, limit) => {
  const { brief } = await rome.say(message);
  expect(brief.dayLimits).toMatchObject([limit]);
  expect([brief.dayStart, brief.dayEnd]).toEqual([undefined, undefined]);
});

test("a limit that would take most of every day is only proposed", async () => {
  const { brief, question } = await rome.say("back by 2pm");
  expect([brief.dayEnd, question.about]).toEqual([undefined, "confirm"]);
  expect((await rome.say("back by 2pm every day")).brief.dayEnd).toBe("14:00");
});

test("stated times of landing and leaving are kept", async () => {
  expect(flightsOf(await rome.say("we land at 6pm actually"))).toEqual([["flight-out", "15T18:00"]]);
  const vienna = await afterPlanning(
    "Vienna 19-22 March. We land from Edinburgh at 11am Friday and fly back 6pm Monday.",
  );
  expect(flightsOf(vienna)).toEqual([
    ["flight-out", "19T11:00"],
    ["flight-home", "22T18:00"],
  ]);
});

test("two meals in one sentence each get their time", async () => {
  const { trip } = await rome.say("lunch at 12 and dinner at 8 on Saturday");
  const meals = trip.items.filter(({ meal, start }) => meal && start.startsWith("2027-04-17"));
  expect(meals.map(({ start }) => start.slice(11, 16))).toEqual(["12:00", "20:00"]);
});

test("“that afternoon” is the day that was last named", async () => {
  const { trip } = await rome.say(
    "We can't start before 11 on Friday. I'd like to see the Pantheon that afternoon.",
  );
  expect(trip.items.find(({ title }) => title === "Pantheon").start).toMatch(/^2027-04-16T1[2-7]/);
});

test("rain is heard beside another mishap", async () => {
  const { brief } = await rome.say(
    "The Colosseum is sold out on Saturday, and it's going to pour on Sunday.",
  );
  expect(brief.wetDays).toEqual(["2027-04-18"]);
});

test("a booked hotel covers the stay after a night flight, and a correction keeps it the only one", async () => {
  const lisbon = await afterPlanning(
    "Lisbon 16-20 September from Boston, 2 adults. We've booked the Hotel Avenida Palace.",
  );
  for (const { brief, trip } of [
    lisbon,
    await lisbon.say(
      "The hotel is booked for the whole stay, 17 to 20 September. We fly overnight on the 16th.",
    ),
    await lisbon.say(
      "Hotel Avenida Palace is our only hotel, check in 17 September, check out 20 September.",
    ),
  ]) {
    const stays = trip.items.filter(({ kind }) => kind === "stay");
    expect(stays.map(({ title, start, end }) => [title, start.slice(8, 10), end.slice(8, 10)])).toEqual([
      ["Hotel Avenida Palace, Lisbon", "17", "20"],
    ]);
    expect([brief.departDate, trip.problems]).toEqual(["2027-09-16", []]);
  }
});

test("whoever arrives later stays in the party, and the others keep their dates", async () => {
  const prague = await afterPlanning(
    "Four of us meeting in Prague 4-7 June. I'm coming from Dublin, Priya from London, and Tom and Elsa from Stockholm.",
  );
  const { brief } = await prague.say("My friend from London can't get there until Saturday morning.");
  expect([brief.adults, brief.departDate]).toEqual([4, "2027-06-04"]);
  expect(brief.joiners.map(({ arrives }) => arrives)).toEqual(["2027-06-05", undefined]);
  expect((await rome.say("My husband can't get there until Saturday.")).brief).toEqual(rome.brief);
});

test("homes that add up to the party add nobody", async () => {
  const prague = await afterPlanning("Prague 4-7 June from Dublin, 4 adults");
  const { brief } = await prague.say(
    "We're not all flying from Dublin. One from Dublin, one from London and two from Stockholm.",
  );
  expect([brief.adults, brief.joiners.map(({ from }) => from.name)]).toEqual([4, ["London", "Stockholm"]]);
});

test.each([
  ["Madeira 17-24 April from Berlin. One rest day would be good.", { freeDays: ["2027-04-21"] }],
  ["My parents are visiting me in Boston 3-5 May, I live here. We like history", { adults: 3 }],
  ["Beach week in Aruba, May 8-15, from Boston. Maybe one outing all week.", { mostSights: 1 }],
])("%s", async (message, wishes) => {
  expect((await afterPlanning(message)).brief).toMatchObject(wishes);
});

test("the hours of meetings are work, and no break", async () => {
  const { brief } = await afterPlanning("Work in Austin 9-12 March from Denver. Meetings 10am-4pm each day.");
  expect([brief.workHours, brief.breaks]).toMatchObject([[{ start: "10:00", end: "16:00" }], undefined]);
});

test.each(["We leave on Monday", "we fly out Monday evening", "we're leaving monday"])(
  "%s speaks of the day that the trip ends, and moves no date",
  async (message) => {
    const { brief } = await rome.say(message);
    expect([brief.departDate, brief.returnDate]).toEqual(["2027-04-15", "2027-04-19"]);
  },
);

import { describe, expect, test } from "vitest";
import { datedSessions } from "@/lib/trip/wishes/work";
import { converse } from "@/test/conversation";
import { MemoryThread } from "@/test/memory-thread";

const briefOf = (...messages) => converse(messages).brief;
async function said(...messages) {
  const thread = new MemoryThread();
  let reply = "";
  for (const message of messages) ({ reply } = await thread.say(message));
  return { ...thread.state, reply };
}
const startOf = ({ trip }, words) => trip.items.find(({ title }) => words.test(title))?.start.slice(0, 16);

test.each([
  [
    "We connect through Zurich on our way from Toronto to Delhi, May 4th. We get in at 7:10 am and leave at 3:50 pm.",
    "Zurich",
    "07:10",
    "15:50",
  ],
  [
    "Routing via Doha on 9 March, in at 6am and out again at 7pm. What would you recommend?",
    "Doha",
    "06:00",
    "19:00",
  ],
  [
    "Our flight from Denver to Rome has us sitting in Frankfurt from 7:15am till 4pm on June 2. Any ideas?",
    "Frankfurt",
    "07:15",
    "16:00",
  ],
  [
    "Passing through Dubai on the way to Perth, 20 Feb. Landing 07:00, next flight 21:45. Where should I go?",
    "Dubai",
    "07:00",
    "21:45",
  ],
  [
    "Our cruise calls at Barcelona on 4 June, 8am to 6pm. Where would you suggest we go?",
    "Barcelona",
    "08:00",
    "17:30",
  ],
  [
    "Cruise stop in Copenhagen, August 3rd, off the ship at 9 and back on by 4:30. What do you recommend?",
    "Copenhagen",
    "09:00",
    "16:30",
  ],
])("a call: %s", (post, name, arrives, leaves) => {
  const { stops, somewhere } = briefOf(post);
  expect([stops, somewhere]).toMatchObject([[{ place: { name }, call: { arrives, leaves } }], undefined]);
});

test("a journey by way of a place is no layover", () => {
  const { stops } = briefOf("Flying London to Tokyo via Helsinki on 3 May, leaving 9am and arriving 11pm");
  expect(stops.map(({ call }) => call)).toEqual([undefined]);
});

describe("a day out at home", () => {
  test.each([
    [
      "New Yorker here, off work on Friday 12 Feb. Want something different, then dinner in Chelsea at 7pm.",
      "New York",
    ],
    ["I've lived in Paris for ten years and have Sunday free. Any ideas?", "Paris"],
    ["Born and raised in Edinburgh, got a free Saturday with the kids. What would you suggest?", "Edinburgh"],
    ["I'm a Berliner with a day off next Tuesday, looking for small museums.", "Berlin"],
  ])("%s", (post, name) => {
    const { atHome, stops, departDate, returnDate } = briefOf(post);
    expect([atHome, stops, returnDate]).toMatchObject([true, [{ place: { name } }], departDate]);
  });

  test.each([
    "I live in Leeds and have Friday off, I want to go to York",
    "I live in Boston and I'm free from 3 May, somewhere warm please",
    "Londoner here, off on 3 May to Lisbon for 4 nights",
  ])("is not: %s", (post) => expect(briefOf(post).atHome).toBeUndefined());

  test("keeps its start, its roof and its dinner", async () => {
    const day = await said(
      "Londoner with a day off on 19 Feb, indoor things please. Out at 11. Meeting a friend for dinner in Soho at 7pm.",
    );
    expect(day.brief).toMatchObject({ dayStart: "11:00", indoorsOnly: true });
    expect([startOf(day, /Soho/), startOf(day, /Big Ben|Park/)]).toEqual(["2027-02-19T19:00", undefined]);
  });
});

test("a dish that is asked for is eaten before the ship sails", async () => {
  const day = await said(
    "Our ship docks in Naples on May 18 from 7am to 6pm. We want to do Pompeii and get real pizza. Don't want to pay for the ship excursion.",
  );
  expect(startOf(day, /Pizza/)).toMatch(/T1[2-5]:/);
  expect([day.trip.problems, day.brief.freeOnly]).toEqual([[], undefined]);
});

describe("a work trip", () => {
  const TOKYO =
    "Work is sending me to Tokyo 7-10 June. Flights already sorted. Meetings all day Tuesday and Wednesday until 6pm. Monday afternoon and Thursday morning are free, flight out of Haneda Thursday 4:30pm.";
  const worked = (brief) => datedSessions(brief).map(({ date, end }) => `${date.slice(8)} ${end}`);

  test.each([
    [TOKYO, ["08 18:00", "09 18:00"]],
    [
      "In Berlin for work 10-14 May, in the office Tuesday to Thursday.",
      ["11 17:00", "12 17:00", "13 17:00"],
    ],
    [
      "Conference in Vienna 10-13 May. Tuesday is free and Thursday afternoon is free too.",
      ["10 17:00", "12 17:00", "13 12:30"],
    ],
  ])("%s", (post, days) => expect(worked(briefOf(post))).toEqual(days));

  test("a flight out of its city is the way home", async () => {
    const trip = await said(TOKYO);
    expect(startOf(trip, /Flight/)).toBe("2027-06-10T16:30");
    expect(trip.reply).toContain("Monday 7 June to Thursday 10 June");
  });

  test("“only” takes the other days off", async () =>
    expect(worked((await said(TOKYO, "I only work Tuesday.")).brief)).toEqual(["08 18:00"]));

  test("a flight that lands in the morning left the night before", async () => {
    const trip = await said(
      "Conference in Madrid March 1-4. Flights booked: from Boston Sunday Feb 28 landing 10am, flying home March 5 at 3pm.",
    );
    expect(startOf(trip, /^Flight from/)).toMatch(/^2027-02-27T(19|2)/);
  });
});

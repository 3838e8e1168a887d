import { describe, expect, it } from "vitest";
import { converse, inShort } from "@/test/conversation";

const dates = (depart, back) => ({ departDate: `2027-${depart}`, returnDate: `2027-${back}` });
const briefOf = (text) => inShort(converse([text]).brief);
const reads = (name, cases) =>
  describe(name, () =>
    it.each(cases)("reads %s", (text, expected) => expect(briefOf(text)).toMatchObject(expected)),
  );

reads("places", [
  ["NYC -> SFO", { from: "New York", to: "San Francisco" }],
  ["BER-BCN", { from: "Berlin", to: "Barcelona" }],
  ["barcelna from londn", { from: "London", to: "Barcelona" }],
  ["ROME FROM NEW YORK", { from: "New York", to: "Rome" }],
  ["Athens & Santorini ex Melbourne", { from: "Melbourne", to: "Athens, Santorini", anyOrder: true }],
  ["i live in chicago and wanna see new orleans", { from: "Chicago", to: "New Orleans" }],
  ["I'm in Berlin, want to go to Prague", { from: "Berlin", to: "Prague" }],
  ["New York to London, then Paris, then back to New York", { from: "New York", to: "London, Paris" }],
  ["fly into Rome and out of Milan, from Toronto", { from: "Toronto", to: "Rome, Milan" }],
  ["road trip from San Francisco to LA via Monterey", { to: "Monterey, Los Angeles", betweenStopsBy: "car" }],
  ["Nice to Split", { from: "Nice", to: "Split" }],
  ["it would be nice to split the cost, we may go to Rome with Sofia", { from: undefined, to: "Rome" }],
  ["my friend Charlotte and I want to visit Austin from Denver", { from: "Denver", to: "Austin", adults: 2 }],
  ["Quiero ir de Lima a Cusco del 5 al 9 de mayo", { from: "Lima", to: "Cusco", ...dates("05-05", "05-09") }],
]);

reads("dates", [
  ["12-16 March", dates("03-12", "03-16")],
  ["3/14 to 3/18", dates("03-14", "03-18")],
  ["3/4 - 10/4", dates("04-03", "04-10")],
  ["14.05.-18.05.2027", dates("05-14", "05-18")],
  ["2027-03-05 to 2027-03-09", dates("03-05", "03-09")],
  ["Oct 3rd thru Oct 17th", dates("10-03", "10-17")],
  ["15MAR 22MAR", dates("03-15", "03-22")],
  ["28th to 3rd of March", dates("02-28", "03-03")],
  ["dec 28 - jan 4", { departDate: "2027-12-28", returnDate: "2028-01-04" }],
  ["leave Sat return Sun", dates("01-09", "01-10")],
  [
    "departing next Tuesday morning and returning Friday evening",
    { ...dates("01-05", "01-08"), departTime: "morning", returnTime: "evening" },
  ],
  ["the 3rd of march for a fortnight", dates("03-03", "03-17")],
  ["4 days from the 14th of next month", dates("02-14", "02-17")],
  ["26 Jan 4N/5D", dates("01-26", "01-30")],
  ["14 Feb, back the next day", dates("02-14", "02-15")],
  ["March 6-12. We'd like pizza", dates("03-06", "03-12")],
  ["mid april, a week", { window: { from: "2027-04-11", to: "2027-04-20" }, nights: 7 }],
  ["5 nights between March 1 and March 20", { window: { from: "2027-03-01", to: "2027-03-20" }, nights: 5 }],
  ["3 nights in rome then 2 in florence, leaving 4 sept", { stopNights: [3, 2], ...dates("09-04", "09-09") }],
  ["Paris 3-6 May, Rome 6-10 May", { stopNights: [3, 4], ...dates("05-03", "05-10") }],
]);

reads("the party, the budget and tastes", [
  ["2 adults 3 kids (4, 7 and 12)", { adults: 2, childAges: [4, 7, 12] }],
  ["party of 5 including 2 kids aged 6 & 9", { adults: 3, childAges: [6, 9] }],
  ["w my husband and baby", { adults: 2, childAges: [0] }],
  ["me n 3 buddies", { adults: 4 }],
  ["2 adults 2 children", { adults: 2, childrenOfUnknownAge: 2 }],
  ["Dates: May 3 - May 10 Travelers: 2", { adults: 2, ...dates("05-03", "05-10") }],
  ["£600 each, me and my girlfriend", { budget: { amount: 1200, currency: "GBP" } }],
  ["R$ 15.000", { budget: { amount: 15000, currency: "BRL" } }],
  ["8k aud", { budget: { amount: 8000, currency: "AUD" } }],
  ["from Oslo with 20 000 kr", { budget: { amount: 20000, currency: "NOK" } }],
  ["from Toronto, under 5000", { budget: { amount: 5000, currency: "CAD" } }],
  ["love beaches and spas, hate museums", { interests: ["beaches", "wellness"], dislikes: ["museums"] }],
  [
    "to Rome in Economy, one-way, relaxed pace",
    { to: "Rome", cabin: "economy", oneWay: true, pace: "relaxed" },
  ],
  ["vegan, with our dog", { otherWishes: ["vegan", "with our dog"] }],
]);

reads("hard requests", [
  [
    "me, wife + our 22 month old, lisbon 8-13 may from manchester. she naps 1-3, nothing before 9",
    {
      from: "Manchester",
      adults: 2,
      childAges: [1],
      dayStart: "09:00",
      breaks: [{ start: "13:00", end: "15:00" }],
    },
  ],
  [
    "2 weeks in june, no flying once we're there: prague vienna budapest. in and out of Toronto, must be in Vienna on the 12th",
    { from: "Toronto", to: "Prague, Vienna, Budapest", nights: 14, betweenStopsBy: "train", anyOrder: true },
  ],
  [
    "somewhere warm in march, not more than 5h from london, not dubai",
    { from: "London", to: "", somewhere: { climate: "warm", maxFlightHours: 5, not: ["Dubai"] } },
  ],
  [
    "Paris just mon and tues, 3-4 May, I'm already there. Louvre, Eiffel at sunset",
    {
      alreadyThere: true,
      ...dates("05-03", "05-04"),
      mustSee: [{ name: "Louvre" }, { name: "Eiffel Tower", at: "sunset" }],
    },
  ],
]);

describe("questions", () => {
  it.each([
    [
      "Denver to Springfield 3-5 May",
      /Which Springfield/,
      "illinois",
      { to: "Springfield", ...dates("05-03", "05-05") },
    ],
    ["Oslo to Rome on 03/04", /3 April 2027 or .* 4 March/, "the second one", { departDate: "2027-03-04" }],
    ["Oslo to Rome on 31 February", /not in the calendar/, "28 feb", { departDate: "2027-02-28" }],
    ["Paris to Xyzzyville", /can't find .*Xyzzyville/, "Lyon", { from: "Paris", to: "Lyon" }],
    [
      "10 days in Texas from Sydney",
      /Where in Texas/,
      "Austin and Dallas",
      { to: "Austin, Dallas", nights: 9 },
    ],
    ["Lisbon 3-5 May", /leaving from/, "Oslo", { from: "Oslo", to: "Lisbon" }],
    ["Oslo to Lisbon 3 May", /come back/, "4", dates("05-03", "05-07")],
  ])("asks about %s, and reads the answer", (text, question, answer, expected) => {
    expect(converse([text]).question.text).toMatch(question);
    expect(inShort(converse([text, answer]).brief)).toMatchObject(expected);
  });

  it.each([
    ["Denver to Springfield 3-5 May"],
    ["Oslo to Rome 03/04 for 3 nights"],
    ["Oslo to Rome 16-12 March"],
    ["Oslo to Rome 5-8 March 2020"],
    ["Oslo to Rome on 3 May"],
    ["5 nights in Rome from Oslo"],
    ["Oslo to Rome on Monday 9 March for 2 nights"],
    ["vienna or budapest 3-5 May from london"],
  ])("is ready to plan %s after any of its choices", (text) => {
    const { choices } = converse([text]).question;
    expect(choices.map((choice) => converse([text, choice]).question)).toEqual(choices.map(() => undefined));
  });

  it.each([
    ["Oslo to Rome for 400 days", /up to 180 days/],
    ["30 people from Leeds to Dublin", /20 travellers at most/],
    ["Paris to Paris 3-6 May", /starts and ends in Paris/],
    ["x".repeat(20_001), /up to 20,000 characters/],
  ])("states what is impossible (%#)", (text, question) =>
    expect(converse([text]).question.text).toMatch(question),
  );

  it("counts an emoji as one character", () => {
    expect(converse([`Oslo to Rome ${"🙂".repeat(19_000)}`]).brief.origin.name).toBe("Oslo");
  });

  it("takes nothing from a language that it cannot read", () => {
    expect(converse(["Je veux aller de Paris à Rome du 3 au 10 mai"])).toMatchObject({
      brief: { stops: [] },
      question: { about: "language" },
    });
  });

  it("says what it assumed and what it ignored", () => {
    const { assumed, ignored } = converse([
      "Please plan Birmingham to New York 3-5 May, we love kitesurfing",
    ]);
    expect(assumed).toContainEqual(expect.stringContaining("I took Birmingham to mean"));
    expect(ignored).toEqual(["we love kitesurfing"]);
  });
});

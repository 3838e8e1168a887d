import { describe, expect, it } from "vitest";
import { planTrip } from "@/lib/schedule/plan-trip";
import { converse, inShort, now, planned } from "@/test/conversation";

const dates = (depart, back) => ({ departDate: `2027-${depart}`, returnDate: back && `2027-${back}` });
const may = dates("05-03", "05-07");
const briefOf = (...texts) => inShort(converse(texts).brief);
const reads = (name, cases) =>
  describe(name, () =>
    it.each(cases)("reads %j", (text, expected) => {
      const brief = briefOf(text);
      expect(Object.fromEntries(Object.keys(expected).map((field) => [field, brief[field]]))).toEqual(
        expected,
      );
    }),
  );
const after = (cases) => cases.map(([text, expected]) => [`Oslo to Rome 3-7 May. ${text}`, expected]);

reads("second thoughts", [
  ["London to Rome, no wait, Milan", { from: "London", to: "Milan" }],
  ["Paris from Boston, sorry, from New York", { from: "New York", to: "Paris" }],
  ["flying to Paris wait no not Paris London from Boston", { from: "Boston", to: "London" }],
  ["Denver to Austin on March 5th, sorry I mean the 6th", dates("03-06")],
  ["Rome from Oslo 3-7 May I mean June", dates("06-03", "06-07")],
  ["2 adults, actually 3, Paris from Leeds", { adults: 3 }],
  ["Oslo to Rome, €1000, make that €1500", { budget: { amount: 1500, currency: "EUR" } }],
  ["Oslo to Rome business class, actually economy", { cabin: "economy" }],
]);

reads("what is said in passing", [
  ["my passport expires 12 June. Oslo to Rome 3-7 May", may],
  ["Happy new year! Today I want to book Oslo to Rome for 3 May", dates("05-03")],
  ["we were there 2 years ago for 3 days, now 4 nights. Oslo to Rome from 3 May", may],
  [
    "the conference in Chicago runs June 8-10, I fly in on the 7th and home on the 11th",
    dates("06-07", "06-11"),
  ],
  ["London to Madrid to watch Barcelona play", { to: "Madrid" }],
  ["Denver to Boise\n\nBest,\nCharlotte", { to: "Boise" }],
  ["we live near Boston but will fly from Providence to Miami", { from: "Providence", to: "Miami" }],
  ["Sydney's coming with me to Melbourne from Perth", { to: "Melbourne", adults: 2 }],
  ...after([
    ["Let me know by Friday", may],
    ["I saw flights for €89. Total budget €900", { budget: { amount: 900, currency: "EUR" } }],
    ["One way or another we need a first class hotel", { oneWay: undefined, cabin: undefined }],
    ["Crowds drive me crazy, and my son loves trains", { travelBy: undefined }],
  ]),
]);

reads(
  "negations",
  after([
    ["I don't want to fly in the morning", { travelBy: undefined, departTime: undefined }],
    ["We don't need luxury", { standard: "middling" }],
    ["No hostels", { standard: undefined }],
    ["Parks rather than museums", { interests: ["parks"], dislikes: ["museums"] }],
    ["We did the Colosseum last time", { mustSee: undefined, skip: ["Colosseum"] }],
    ["£2000 not including flights", { budget: undefined }],
  ]),
);

reads("pasted and dictated text", [
  ["✈️ Madrid ➡️ Rome 💶 1.200", { from: "Madrid", to: "Rome", budget: { amount: 1200, currency: "EUR" } }],
  ["• Origin – Boston\n• Destination – Dublin\n• Pax – 3", { from: "Boston", to: "Dublin", adults: 3 }],
  ["Miami <- Chicago", { from: "Chicago", to: "Miami" }],
  ["sna francisco to nwe york", { from: "San Francisco", to: "New York" }],
  ["Houston to uh Chicago on the uh fifteenth", dates("01-15")],
  ["3 May '27 to 7 May '27", may],
  ["from 3. May to 7. May", may],
  ["13-17/5", dates("05-13", "05-17")],
  ["13-05 to 17-05", dates("05-13", "05-17")],
  ["Paris to Rome, 1 500,50 €", { budget: { amount: 1500.5, currency: "EUR" } }],
]);

reads("dates that are counted from others", [
  ["Oslo to Rome in two weeks", dates("01-16")],
  ["Rome, Florence and Venice in two weeks", { departDate: undefined, nights: 14 }],
  ["Boston to Denver March 5, back before the 10th", dates("03-05", "03-09")],
  ["the day after Christmas", dates("12-26")],
  ["5 nights before June", { window: { from: "2027-01-02", to: "2027-05-31" } }],
  ["a weekend in Savannah, leaving Atlanta Feb 19", dates("02-19", "02-21")],
  ["kids break up on 23 July, we could fly 25 July for 10 nights", dates("07-25", "08-04")],
  ["Hanoi then Saigon, 3 weeks from Nov 2", dates("11-02", "11-23")],
  ["already in Kyoto until Tuesday", dates("01-02", "01-05")],
]);

reads(
  "who is coming",
  after([
    ["With my husband. My husband is vegetarian", { adults: 2 }],
    ["Me, Tom and Sarah", { adults: 3 }],
    ["6 people, two of us are vegan", { adults: 6 }],
    ["Taking my daughter Sofia (9)", { childAges: [9] }],
    ["Me and my two sons, 19 and 15", { adults: 2, childAges: [15] }],
    ["Adults: 2, children: 0", { adults: 2, childAges: undefined }],
    ["With my dad, he can't walk far", { pace: "relaxed", limitedMobility: true }],
  ]),
);

it("takes the other place as a hint to which St Petersburg is meant", () => {
  expect(converse(["St. Petersburg to Appleton"]).brief.origin.country).toBe("US");
  expect(converse(["St. Petersburg to Helsinki"]).brief.origin.country).toBe("RU");
});

it("says which day it chose for a limit", () => {
  expect(converse(["Houston to Chicago no later than 5 March"]).assumed).toEqual([
    "I chose Friday 5 March 2027, the latest day that you allow.",
  ]);
});

it.each([
  ["Oslo to Rome either 3-7 May or 10-14 May", "the second", dates("05-10", "05-14")],
  ["Oslo to Rome on the 3rd or 4th of May for 3 nights", "the 4th", dates("05-04", "05-07")],
  ["from Oslo or Bergen to Rome 3-7 May", "Bergen", { from: "Bergen", to: "Rome" }],
  ["Oslo to Rome 3-7 May, 2 or 3 people", "3", { adults: 3 }],
])("leaves the choice in %j to the traveller", (text, answer, expected) => {
  expect(converse([text]).question.choices).toHaveLength(2);
  expect(briefOf(text, answer)).toMatchObject(expected);
});

it("plans around a booked hotel, a booked train and a sight's time", () => {
  const { brief } = converse([
    "Paris from London 3-7 May, Louvre at 2:30pm on the 5th. We booked Hotel Lutetia 3-7 May and the 08:40 train on the 3rd",
  ]);
  const { items } = planTrip(brief, { now });
  const fixed = items.filter(({ basis, title }) => basis === "booked" || title === "Louvre");
  expect(fixed.map(({ kind, title, start }) => [kind, title, start.slice(5, 16)])).toEqual([
    ["ground", "Train from London to Paris", "05-03T08:40"],
    ["stay", "Hotel Lutetia, Paris", "05-03T15:00"],
    ["visit", "Louvre", "05-05T14:30"],
  ]);
});

it("does not take a long run of digits for children's ages", () => {
  expect(briefOf("Oslo to Rome with 2 kids", `${"9".repeat(58)}x`).childrenOfUnknownAge).toBe(2);
});

describe("after a trip is planned", () => {
  const italy = planned("from New York, Rome then Florence then Venice 1-11 June");

  it.each([
    "don't drop Venice",
    "don't undo that",
    "Thursday looks great",
    "thanks, see you tomorrow",
    "the Colosseum is enormous",
  ])("changes nothing for %j", (text) => {
    const { changes, edits } = converse([text], italy);
    expect({ changes, edits }).toEqual({ changes: {}, edits: [] });
  });

  it.each([
    ["Venice is too crowded, take it out", { to: "Rome, Florence" }],
    ["squeeze in Pisa between Florence and Venice", { to: "Rome, Florence, Pisa, Venice" }],
    ["do Venice before Florence", { to: "Rome, Venice, Florence" }],
    ["add 2 days at the start", dates("05-30", "06-11")],
    ["any other flights? make it two seats from Denver instead", { from: "Denver", adults: 2 }],
    ["Do you have anything leaving on the 2nd?", dates("06-02", "06-11")],
    [
      "booked Hotel Danieli in Venice 8-11 June",
      { ...dates("06-01", "06-11"), bookings: [{ kind: "stay", date: "2027-06-08" }] },
    ],
    [
      "I've booked a train from Rome to Florence on 5 June at 10:15",
      { from: "New York", ...dates("06-01", "06-11"), bookings: [{ kind: "ground" }] },
    ],
  ])("reads %j", (text, expected) => expect(inShort(converse([text], italy).brief)).toMatchObject(expected));

  it("moves a night between stops and keeps the dates", () => {
    const start = planned("from New York on 1 June, 4 nights in Rome then 3 in Venice");
    const { brief, changes } = converse(["move a night from Rome to Venice"], start);
    expect([inShort(brief).stopNights, Object.keys(changes)]).toEqual([[3, 4], ["stops"]]);
  });
});

reads("verbs and people that are also towns", [
  ["It would be nice to split a week between Porto and Lisbon in May, from Leeds", { to: "Porto, Lisbon" }],
  ["we're going to split 10 days between Rome and Naples in June from Oslo", { to: "Rome, Naples" }],
  ["London to Split a week in May", { to: "Split" }],
  ["going with Victoria and Austin to Paris from Miami", { from: "Miami", to: "Paris" }],
  ["we'd like to tour Bath and Reading, from Dublin", { to: "Bath, Reading" }],
]);

reads("other ways to name the origin", [
  ["I'm starting my trip in Denver and ending it in Miami", { from: "Denver", to: "Miami" }],
  ["the city I'm leaving is Seattle", { from: "Seattle" }],
  ["I'll board at Chicago", { from: "Chicago" }],
]);

reads("a cabin by its short name", [
  ["It's for 4 people and we'd prefer premium", { cabin: "premium_economy" }],
  ["Oslo to Rome, we prefer premium hotels", { cabin: undefined }],
]);

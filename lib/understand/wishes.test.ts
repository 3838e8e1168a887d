import { expect, it } from "vitest";
import { converse, planned } from "@/test/conversation";

const first = (text) => converse([`Rome from Leeds 4-9 June. ${text}`]).brief;
const lisbon = planned("Leeds to Lisbon 10-15 May, 2 adults, £3500");

it.each([
  ["sun and sea", ["beaches"], undefined],
  ["pizza, pasta and gelato", ["food"], undefined],
  ["can't get enough of churches", ["religion"], undefined],
  ["I can't stand guided tours or nightlife", undefined, ["nightlife"]],
  ["museums bore the kids, they prefer parks", ["parks"], ["museums"]],
  ["neither of us likes art", undefined, ["art"]],
  ["skip anything religious", undefined, ["religion"]],
  ["we'd rather hike than shop", ["hiking"], ["shopping"]],
  ["I don't hate museums", undefined, undefined],
])("tells the likes of “%s” from the dislikes", (text, ...tastes) => {
  const { interests, dislikes } = first(text);
  expect([interests, dislikes]).toEqual(tastes);
});

it.each([
  ["we're not early risers", { dayStart: "10:30" }],
  ["we can't get out before 9am", { dayStart: "09:00" }],
  ["she sleeps from 1 to 3 every afternoon", { breaks: [{ label: "Nap", start: "13:00", end: "15:00" }] }],
  ["2 adults and 2 children under 12", { adults: 2, childrenOfUnknownAge: 2 }],
  ["two couples, £700 per couple", { budget: { amount: 1400 } }],
  ["churches, but no more than one a day", { returnDate: "2027-06-09" }],
  ["plenty of downtime", { pace: "relaxed" }],
  ["don't want to break the bank", { standard: "budget" }],
  ["hotel under 120 a night", { returnDate: "2027-06-09", otherWishes: ["hotel under 120 a night"] }],
  ["I want to take a pasta making class", { mustSee: [{ name: "Pasta making class" }] }],
  [
    "we have the Colosseum booked for 5 June 9am",
    { departDate: "2027-06-04", mustSee: [{ name: "Colosseum", date: "2027-06-05", start: "09:00" }] },
  ],
  ["I've booked FR2345 at 6:30am, booking ref XK4P9Q", { bookings: [{ title: "Flight FR2345" }] }],
  [
    "booked FR1234 out at 6:45am and FR1235 back at 9:20pm",
    { bookings: [{ id: "flight-out" }, { id: "flight-home", flightNumber: "FR1235" }] },
  ],
  ["we booked Air France 333, leaving at 7:10pm", { bookings: [{ flightNumber: "Air France 333" }] }],
])("reads “%s”", (text, brief) => expect(first(text)).toMatchObject(brief));

it.each([
  "New Orleans for Mardi Gras 5-10 feb from Boston",
  "Rome from Leeds 4-9 June, we have a hotel near the Pantheon",
])("finds no must-see in “%s”", (text) => expect(converse([text]).brief.mustSee).toBeUndefined());

it.each([
  ["raise the budget by 500", 4000],
  ["£300 less", 3200],
  ["double the budget", 7000],
  ["ok make it 2800", 2800],
  ["the flights cost £300", 3500],
  ["is £2000 enough?", 3500],
  ["I got flights for £180 each", 3500],
  ["we've booked an Airbnb for the whole stay, £600", 3500],
  ["booked the hotel, and our budget is now £3000", 3000],
])("has the right budget after “%s”", (text, amount) =>
  expect(converse([text], lisbon).brief.budget).toEqual({ amount, currency: "GBP" }),
);

it.each([
  "I don't want to drop the castle",
  "no, don't undo",
  "it doesn't have to be cheap",
  "I didn't ask you to remove the castle",
])("does not do what “%s” rules out", (text) =>
  expect(converse([text], lisbon)).toSatisfy(
    ({ changes, edits }) => Object.keys(changes).length + edits.length === 0,
  ),
);

it("finds no flight in a war", () => expect(first("we like WW2 history").bookings).toBeUndefined());

it("gives a price paid to the one booking that lacks it", () => {
  const { brief } = converse([
    "Rome from Leeds 4-9 June",
    "booked LS285 leaving at 7am",
    "we paid £320 for the tickets",
  ]);
  expect([brief.bookings[0].price, brief.budget]).toEqual([{ amount: 320, currency: "GBP" }, undefined]);
});

it("moves a booked flight whose new time is all that is said", () => {
  const booked =
    "booked JL61 LAX-NRT apr 2, lands apr 3 4:45pm, flying home from KIX apr 12 at 6pm. tokyo + kyoto";
  const { bookings } = converse([
    booked,
    "we now get in at 21:30",
    "the airline changed our return to 8pm",
  ]).brief;
  expect([bookings[0].end, bookings[1].start].map((time) => time.slice(0, 16))).toEqual([
    "2027-04-03T21:30",
    "2027-04-12T20:00",
  ]);
});

it("delays and cancels the booking that is named, and no other", () => {
  const booked = [
    "Rome from Leeds 4-9 June",
    "I booked the flights: out on the 4th at 7am, back on the 9th at 8pm",
  ];
  const startsAfter = (text) =>
    converse([...booked, text]).brief.bookings.map(({ start }) => start.slice(5, 16));
  expect(startsAfter("the outbound's been delayed by 2 hours")).toEqual(["06-04T09:00", "06-09T20:00"]);
  expect(startsAfter("cancel my return flight booking")).toEqual(["06-04T07:00"]);
  expect(converse([...booked, "my flight is delayed by an hour"]).question.text).toMatch(/^Which booking/);
});

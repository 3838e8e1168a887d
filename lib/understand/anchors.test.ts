import { expect, it } from "vitest";
import { converse } from "@/test/conversation";

const named = (name) => ({ name });
const at = (name, rest) => [{ place: named(name), ...rest }];

it.each([
  [
    "9 hour layover in Istanbul on 18 March, landing 08:20",
    {
      departDate: "2027-03-18",
      stops: at("Istanbul", { call: { by: "plane", arrives: "08:20", hours: 9 } }),
    },
  ],
  [
    "Flying Melbourne to London with a 13 hour stop in Singapore on Feb 20th (arr 5:30am). Two of us.",
    { adults: 2, stops: at("Singapore", { call: { arrives: "05:30", hours: 13 } }) },
  ],
  [
    "Overnight layover Doha 3 May, land 7pm, fly out 2pm the next day",
    { stops: at("Doha", { call: { arrives: "19:00", leaves: "14:00" } }) },
  ],
  [
    "our ship is at Civitavecchia on 12 May, all aboard 6pm",
    { departDate: "2027-05-12", stops: [{ call: { by: "ship", leaves: "18:00" } }] },
  ],
  [
    "We dock in Warnemunde June 14 from 7am to 9pm",
    { stops: at("Berlin", { call: { port: "Warnemünde", arrives: "07:00", leaves: "20:30" } }) },
  ],
  [
    "NCL stops at Kusadasi on 9 Sept 6:30am-1:30pm",
    { stops: at("Selçuk", { call: { arrives: "06:30", leaves: "13:00" } }) },
  ],
  [
    "Cruise ports: Naples May 12 (7-6), Livorno May 14 7am-7pm",
    { stops: [{ call: { leaves: "17:30" } }, { place: named("Florence"), arriveDate: "2027-05-14" }] },
  ],
  [
    "3 days in London next week, I live here, free things only",
    { atHome: true, freeOnly: true, nights: 2, stops: at("London") },
  ],
  ["Staycation in Chicago this weekend with our 6 year old", { atHome: true }],
  [
    "Conference at Messe Berlin 10-12 March, 9 to 5, from London. Arrive the night before, fly home after work on Friday",
    {
      departDate: "2027-03-09",
      departTime: "evening",
      returnDate: "2027-03-12",
      venue: named("Messe Berlin"),
      workHours: [{ from: "2027-03-10", to: "2027-03-12", start: "09:00", end: "17:00" }],
    },
  ],
  [
    "Work trip Boston to San Francisco March 8-13. Conference is Tue-Thu 8:30-5:30 at Moscone",
    { departDate: "2027-03-08", workHours: [{ from: "2027-03-09", to: "2027-03-11", end: "17:30" }] },
  ],
  [
    "London to Amsterdam, leave after work on Friday 12 March, back Sunday",
    { setOutAfter: "17:30", returnDate: "2027-03-14" },
  ],
  [
    "Paris 3-7 May from Leeds, 4 adults, staying in the Marais, we need a room each",
    { rooms: 4, stops: at("Paris", { stay: named("Marais") }) },
  ],
  [
    "New York 10-14 June from Chicago, staying with my cousin in Brooklyn",
    { hosted: true, stops: at("New York", { stay: named("Brooklyn") }) },
  ],
  ["Vienna 5-8 May from Zurich, my husband can't manage stairs", { stepFree: true }],
  [
    "Lisbon 12-15 March, me from London, my sister from Berlin and two friends from Madrid",
    {
      origin: named("London"),
      adults: 4,
      joiners: [
        { from: named("Berlin"), adults: 1 },
        { from: named("Madrid"), adults: 2 },
      ],
    },
  ],
])("reads “%s”", (text, brief) => expect(converse([text]).brief).toMatchObject(brief));

it.each([
  "3 nights in Athens before our cruise, 4-7 June, from Leeds",
  "I live in Leeds and want 3 days in Bath next week",
  "Oslo to Rome 3-9 June, we land at 10am and fly home at 6pm",
  "Dublin to Berlin 12-14 March, leaving after work",
  "Toronto to Tokyo 1-10 May with no layover over 3 hours",
])("takes “%s” for an ordinary trip", (text) => {
  const { brief } = converse([text]);
  expect([brief.stops[0].call, brief.atHome, brief.forWork, brief.joiners]).toEqual([
    undefined,
    undefined,
    undefined,
    undefined,
  ]);
  expect(brief.origin).toBeDefined();
});

it("takes a layover's missing times from the answer, and a new time from a later message", () => {
  const { brief } = converse([
    "Got 8 hrs between flights in Amsterdam",
    "14 April, we land at 7:10",
    "actually the next flight is at 4pm",
  ]);
  expect(brief).toMatchObject({
    departDate: "2027-04-14",
    stops: [{ call: { arrives: "07:10", leaves: "16:00" } }],
  });
});

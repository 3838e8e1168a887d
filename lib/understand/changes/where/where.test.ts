import { describe, expect, it } from "vitest";
import { planTrip } from "@/lib/schedule/plan-trip";
import { converse, now, planned } from "@/test/conversation";

const stopsOf = ({ stops }) =>
  stops.map(({ place, nights }) => [place.name, nights].filter(Boolean).join(" ")).join(", ");
const after = (first, ...later) => (later.length > 0 ? converse(later, planned(first)) : converse([first]));

const ITALY = "from Oslo, Rome then Florence then Venice 1-11 June";
const CRETE = "a week in Crete from 5 June, from Dublin";
const NISEKO = "Niseko Jan 30 - Feb 7 from Vancouver";
const FLOWN = "London to Rome, booked BA548 on 3 May at 9am, back 7 May 6pm";

describe("a named circuit", () => {
  it.each([
    [
      "Boston to Iceland 12-22 June, we want to drive the Ring Road, starting and ending in Reykjavik",
      "Boston",
      "Ring Road",
    ],
    [
      "Doing the NC500 8-15 May, loop from Inverness. We live in Leeds and are taking my own car.",
      "Leeds",
      "North Coast 500",
    ],
    [
      "Ireland 3-9 May from Boston, want to drive the Ring of Kerry, starting in Killarney",
      "Boston",
      "Ring of Kerry",
    ],
    ["Doing Route 66 from Chicago to LA, 1-16 September, flying from London", "London", "Route 66"],
    ["from Melbourne, the great ocean road 5-9 March", "Melbourne", "Great Ocean Road"],
  ])("is the route in %j", (text, origin, area) => {
    const { brief } = after(text);
    expect([brief.origin.name, brief.classicRoute.area, brief.bookings]).toEqual([origin, area, undefined]);
  });

  it("takes in a place that is asked for besides", () => {
    const { brief } = after("NC500 8-15 May from Leeds. Would like to tag on Skye if it isn't mad.");
    expect(brief.classicRoute.including.place.name).toBe("Isle of Skye");
  });
});

it.each([
  [
    ["From Dublin 1-10 June: Lisbon 2 nights, Evora 1, Lagos 3, Seville 2, Lisbon 1"],
    "Lisbon 2, Évora 1, Lagos 3, Seville 2, Lisbon 1",
  ],
  [
    [ITALY, "Let's do Venice 2 nights, Bologna 2 nights, Florence 3 nights, Rome 3 nights"],
    "Venice 2, Bologna 2, Florence 3, Rome 3",
  ],
  [[ITALY, "3 nights in Rome and 2 in Florence"], "Rome 3, Florence 2, Venice"],
  [[ITALY, "add a night each in Siena and Bologna"], "Rome, Florence, Venice, Siena 1, Bologna 1"],
  [
    [
      "Boston to Reykjavik 12-19 June",
      "Please do 1 night Reykjavik, 2 nights Vik, 2 nights Husavik, 1 night Reykjavik",
    ],
    "Reykjavík 1, Vík í Mýrdal 2, Húsavík 2, Reykjavík 1",
  ],
  [
    [
      "Dolomites 4-11 September from Amsterdam",
      "Can I do the first 3 nights in Cortina and then 4 in Ortisei?",
    ],
    "Cortina d'Ampezzo 3, Ortisei 4",
  ],
  [["Tuscany 1-8 June from Leeds. Keen on Siena, Lucca and Pisa."], "Siena, Lucca, Pisa"],
  [["Sicily 5-12 June from Paris. We'd like a hotel near Taormina."], "Taormina"],
  [[CRETE, "We want to stay in Chania, not Heraklion."], "Chania"],
  [[CRETE, "Change our hotel to Chania for all 7 nights."], "Chania"],
  [[CRETE, "we don't want to stay in Chania"], "Crete"],
  [[CRETE, "stay in Chania for 2 nights"], "Crete, Chania 2"],
  [[`${NISEKO}, and last night in Sapporo`], "Niseko, Sapporo 1"],
  [[NISEKO, "stay saturday night in Sapporo"], "Niseko 6, Sapporo 1"],
  [[ITALY, "We spent our last night in Verona in 2019"], "Rome, Florence, Venice"],
  [[ITALY, "make Thursday a whole day in Florence"], "Rome, Florence, Venice"],
  [["From London 6-13 Feb, fly into Geneva, spend 2 nights there then Verbier"], "Geneva 2, Verbier"],
])("%j sleeps at %s", (messages, stops) => expect(stopsOf(after(...messages).brief)).toBe(stops));

it("keeps the stop of a sight that is asked for", () => {
  const { brief, proposal } = after(
    "Sydney to Queenstown then Fiordland 6-13 March",
    "Milford Sound isn't in there? We want the Milford Sound cruise on Thursday instead of the two hikes.",
  );
  expect([stopsOf(brief), proposal?.find(({ op }) => op === "drop_stop")]).toEqual([
    "Queenstown, Fiordland",
    undefined,
  ]);
});

it.each([
  [["From Dublin 1-10 June: Lisbon 2 nights, Evora 1, Lagos 3, Seville 3"], "PT PT PT ES"],
  [["from Sydney to Perth 1-8 June", "Perth in Scotland, not Australia!"], "GB"],
  [["from Madrid to Cordoba 1-8 June", "I meant Cordoba, Argentina"], "AR"],
])("finds the namesake in %j", (messages, countries) =>
  expect(
    after(...messages)
      .brief.stops.map(({ place }) => place.country)
      .join(" "),
  ).toBe(countries),
);

it("takes no person for an airport's code", () => {
  const { brief } = after(
    "Lisbon 3-6 June. I'm flying from London, Priya from Berlin, and Tom and Dan are coming from New York.",
  );
  expect(brief.joiners.map(({ from }) => from.name)).toEqual(["Berlin", "New York"]);
});

it.each([
  [["Val d'Isere 13-20 Feb, flying London to Geneva"], "Val-d'Isère", "GVA GVA"],
  [["St Anton for a week from 6 Feb. We fly Dublin to Zurich."], "St Anton am Arlberg", "ZRH ZRH"],
  [
    ["Tanzania 14-22 August, flying from Chicago into Kilimanjaro. We'd like Tarangire and the Serengeti."],
    "Tarangire National Park, Serengeti National Park",
    "JRO JRO",
  ],
  [[ITALY, "we fly home from Milan Malpensa airport"], "Rome, Florence, Venice", "FCO MXP"],
  [["Dublin to Paris 13-17 May", "fly into Beauvais instead"], "Paris", "BVA BVA"],
])("flies by the gateway in %j", (messages, stops, airports) => {
  const { brief } = after(...messages);
  const flights = planTrip(brief, { now }).items.filter(({ kind }) => kind === "flight");
  expect([stopsOf(brief), `${flights[0].to.iata} ${flights.at(-1).from.iata}`]).toEqual([stops, airports]);
});

it.each([
  [
    [
      "I've already booked Hotel Gracery Shinjuku in Tokyo for March 24 to March 29. Solo, coming from Seattle.",
    ],
    ["stay"],
  ],
  [["Got an airbnb booked in Porto from 3 to 7 May, travelling from Dublin"], ["stay"]],
  [[FLOWN, "I haven't booked any flights"], []],
  [[FLOWN, "remove the flights"], []],
  [[FLOWN, "I haven't booked the flight home"], ["flight"]],
])("%j has booked %j", (messages, kinds) =>
  expect((after(...messages).brief.bookings ?? []).map(({ kind }) => kind)).toEqual(kinds),
);

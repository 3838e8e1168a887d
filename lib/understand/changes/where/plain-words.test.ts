import { describe, expect, it } from "vitest";
import { MemoryThread } from "@/test/memory-thread";
import { converse, planned } from "@/test/conversation";

const stopsOf = ({ stops }) =>
  stops.map(({ place, nights }) => [place.name, nights].filter(Boolean).join(" ")).join(", ");
const after = (first, ...later) => converse(later, planned(first));

const ITALY = "from Oslo, Rome then Florence then Venice 1-11 June";
const ALPS = "Chamonix 6-13 March from Leeds, 2 adults, skiing";
const KENYA = "Masai Mara and Amboseli 14-23 August from Toronto, 2 adults";
const VIENNA = "Vienna 6-10 May from London, 2 adults";

describe("words about an airport", () => {
  it.each([
    [ALPS, "could we fly into Lyon rather than Geneva?", { in: "LYS" }],
    [ALPS, "Turin is only the airport", { in: "TRN" }],
    [ALPS, "fly out of Lyon on the way back", { out: "LYS" }],
    [ALPS, "Can we fly into Madrid instead of Geneva?", undefined],
    [ITALY, "fly into Naples instead of Rome", { in: "NAP" }],
    [ITALY, "we need to fly home to Oslo from Milan on the 11th", { out: "MXP" }],
  ])("leave the stops alone: %s / %s", (first, text, gateways) => {
    const { brief, proposal } = after(first, text);
    expect([brief.stops, brief.gateways, proposal]).toEqual([
      planned(first).brief.stops,
      gateways,
      undefined,
    ]);
  });

  it("bring back the stop that an airport took the place of", () => {
    const text = "No, we still want to stay in St Anton. Innsbruck is just the airport.";
    const { brief } = after("Innsbruck 6-13 March from Manchester", text);
    expect([stopsOf(brief), brief.gateways]).toEqual(["St Anton am Arlberg", { in: "INN" }]);
  });
});

it.each([
  [VIENNA, "No, stay in Vienna!"],
  [ALPS, "no we're staying in Chamonix!"],
  [ITALY, "We still want to stay in Florence"],
  [ITALY, "Don't drop Venice, we want to keep it"],
])("a stop that is insisted on stays: %s / %s", (first, text) => {
  const { operations, proposal, assumed } = after(first, text);
  expect([operations, proposal]).toEqual([[], undefined]);
  expect(assumed.join()).toContain("stays in the trip");
});

it.each([
  [KENYA, "Can we do 5 nights in the Mara and 3 in Amboseli?", "Masai Mara 5, Amboseli 3"],
  [ITALY, "skip Florence and stay 2 nights in Bologna instead", "Rome, Bologna 2, Venice"],
  [ITALY, "Drop Pisa and do 2 nights in Verona instead", "Rome, Florence, Venice, Verona 2"],
  [
    "drive Melbourne to Adelaide 12-16 April",
    "1 night apollo bay, 1 night port fairy, 1 night halls gap, then 1 night adelaide",
    "Apollo Bay 1, Port Fairy 1, Halls Gap 1, Adelaide 1",
  ],
])("nights go to the stops named: %s / %s", (first, text, stops) => {
  expect(stopsOf(after(first, text).brief)).toBe(stops);
});

it("“there” is the place that the same message names", async () => {
  const thread = new MemoryThread();
  await thread.say(ITALY);
  await thread.say("You forgot Siena, we want 2 nights there");
  expect(stopsOf(thread.state.brief)).toBe("Rome, Florence, Venice, Siena 2");
});

it("a park at a stop is a sight, and skipping it keeps the stop", () => {
  const moab = "Moab 3-8 May from Denver, 2 adults";
  expect(JSON.stringify(after(moab, "add Arches").operations)).toContain("Arches scenic drive");
  const { brief, proposal } = after(moab, "skip Arches");
  expect([stopsOf(brief), proposal]).toEqual(["Moab", undefined]);
});

it("a café is no town on the other side of the world", () => {
  const { edits, proposal } = after(VIENNA, "Please put in Café Central and Demel.");
  expect([edits.map((edit) => "title" in edit && edit.title), proposal]).toEqual([
    ["Café Central", "Demel"],
    undefined,
  ]);
});

describe("a first message", () => {
  it.each([
    [
      "Scotland from Toronto 3-13 June. We collect a hire car in Edinburgh and drop it off at the same place. Would love Oban, Portree and Inverness.",
      "Edinburgh 1, Oban, Portree, Inverness, Edinburgh 1",
    ],
    [
      "we want to drive from sydney to brisbane via port macquarie and byron bay, 6 days from 3 may, fly back",
      "Port Macquarie, Byron Bay, Brisbane",
    ],
    [
      "Japan 3-17 April from Seattle, two of us. Tokyo and Kyoto for sure. would love hiroshima and naoshima as well",
      "Tokyo, Kyoto, Hiroshima, Naoshima",
    ],
  ])("has every stop that it asks for: %s", (text, stops) => {
    expect(stopsOf(converse([text]).brief)).toBe(stops);
  });

  it("keeps the named towns of a circuit", async () => {
    const thread = new MemoryThread();
    await thread.say(
      "Road trip along the Garden Route, 6-12 March, flying from London. Would love Hermanus.",
    );
    expect(stopsOf(thread.state.brief)).toContain("Hermanus");
  });

  it("finds the sights of a place whose name ends in City", () => {
    const { brief } = converse(["Mexico City 6-11 May from Dallas. Musts are the Zocalo and Teotihuacan."]);
    expect(brief.mustSee).toContainEqual({ name: "Teotihuacan" });
  });

  it("owns up to a wish that nothing knows", () => {
    const text = "Quebec City 3-7 May from Boston. Would love Montmorency Falls and Zorblatt.";
    expect(converse([text]).ignored).toContain("Zorblatt");
  });
});

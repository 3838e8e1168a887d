import { expect, test } from "vitest";
import { MemoryThread } from "@/test/memory-thread";
import { afterPlanning } from "@/test/talk";

const italy = await afterPlanning("10 days in Italy from London in May");
const stopsOf = ({ brief }) => brief.stops.map(({ place }) => place.name);
const nightsOf = ({ brief }) => brief.stops.reduce((sum, { nights }) => sum + nights, 0);

async function talk(...messages) {
  const thread = new MemoryThread();
  const replies = [];
  for (const message of messages) replies.push((await thread.say(message)).reply);
  return { replies, ...thread.state };
}

test("a country gets a planned route, and the others as choices", async () => {
  expect([stopsOf(italy), nightsOf(italy)]).toEqual([["Venice", "Florence", "Rome", "Naples"], 9]);
  const other = await italy.say(italy.question.choices.find((label) => label.startsWith("Lakes")));
  expect([stopsOf(other).includes("Dolomites"), nightsOf(other), other.trip.problems]).toEqual([true, 9, []]);
  expect(other.reply).not.toContain("my choice");
});

test("what is missing is asked, and the route is fitted once it is known", async () => {
  const { replies, ...state } = await talk(
    "Portugal, wine and small towns",
    "from Dublin in June",
    "two weeks",
  );
  expect(replies[1]).toMatch(/How long/);
  expect(replies[2]).toMatch(/my choice.*wine.*Douro Valley, \d nights: Terraced/s);
  expect(nightsOf(state)).toBe(14);
});

test("places that are named before there is a trip replace the route", async () => {
  const state = await talk("Italy in May", "Rome and Florence");
  expect([stopsOf(state), state.brief.classicRoute]).toEqual([["Rome", "Florence"], undefined]);
});

test("a new length refits the route, until the traveller edits its stops", async () => {
  expect(stopsOf(await italy.say("one more night"))).toEqual(stopsOf(italy));
  expect(stopsOf(await italy.say("make it two weeks"))).toContain("Bologna");
  expect(stopsOf(await italy.say("drop Naples", "make it two weeks"))).toEqual([
    "Venice",
    "Florence",
    "Rome",
  ]);
});

test.each([
  ["the ring road in Iceland, 3-13 July from Oslo", "Akureyri"],
  ["a week in Utah's parks from Denver in October", "Zion National Park"],
  ["Golden Triangle for a week in November from London", "Agra"],
  ["two weeks on the Garden Route in March, from London", "Knysna"],
  ["Golden Triangle in Thailand, a week in May from London", "Chiang Mai"],
  ["a week in Scotland in June from Paris", "Edinburgh"],
])("%s takes in %s", async (message, stop) => {
  const state = await talk(message);
  expect(state.trip.sojourns.map(({ place }) => place.name)).toContain(stop);
});

test.each([
  ["which adapter do we need?", /Types C, F and L, at 230 V/],
  ["how much do people tip?", /coperto/],
  ["is the tap water ok to drink?", /Safe to drink/],
  ["which side do they drive on in Japan?", /Japan.*left/],
  ["do you tip in Laos?", /Laos.*does not say/],
])("%s is answered from the fact sheet, and changes nothing", async (question, answer) => {
  const after = await italy.say(question);
  expect(after.reply).toMatch(answer);
  expect([after.brief, after.question]).toEqual([italy.brief, undefined]);
});

test("the packing list follows the border and the weather", async () => {
  expect(italy.trip.packing).toEqual(
    expect.arrayContaining(["Passports", "An adapter for type C, F and L sockets"]),
  );
  const { trip } = await talk("Oslo to Tromsø 10-14 February");
  expect([trip.packing.includes("A warm coat"), trip.packing.includes("Passports"), trip.countries]).toEqual([
    true,
    false,
    [],
  ]);
});

test.each([
  ["we have Indian passports", /Schengen visa is needed.*model-written hint, as of/],
  ["I hold a US passport", /No visa is needed for 90 days/],
  ["my passport is from Mongolia", /I do not know the rules/],
])("%s gives a dated hint only where one is known", async (message, hint) => {
  const after = await italy.say(message);
  expect(after.reply).toMatch(hint);
  expect(after.trip.countries[0].entry.links[0].url).toContain("europa.eu");
  expect([stopsOf(after), after.brief.origin.name]).toEqual([stopsOf(italy), "London"]);
});

test.each([
  ["Italy 3-12 May from Oslo with 3 nights in Rome", "Rome", 3, 9],
  ["Italy 3-7 May from Oslo with 3 nights in Rome", "Rome", 3, 4],
  ["10 nights in Italy from 3 May, from Oslo, including 2 nights in Turin", "Turin", 2, 10],
])("“%s” is a route that has that stop", async (request, name, nights, total) => {
  const state = await talk(request);
  expect(state.brief.stops.find(({ place }) => place.name === name).nights).toBe(nights);
  expect([nightsOf(state), state.trip.problems]).toEqual([total, []]);
  expect(state.replies[0]).toContain(`${name}, ${nights} nights`);
});

test.each([
  ["Spain and Portugal in two weeks, from London in May", ["ES", "PT"]],
  ["France, Switzerland and Italy for a week in June from Dublin", ["FR", "CH", "IT"]],
  ["Thailand and Singapore, two weeks in February from Perth", ["TH", "SG"]],
  ["three weeks in Vietnam & Cambodia in February, from Sydney", ["VN", "KH"]],
])("%s is one route through each in turn", async (message, countries) => {
  const { trip } = await talk(message);
  const visited = trip.sojourns.map(({ place }) => place.country);
  expect(visited.filter((country, at) => country !== visited[at - 1])).toEqual(countries);
  expect(trip.problems).toEqual([]);
});

test.each([
  ["a week in Spain and a week in Portugal in May from London", { ES: 7, PT: 7 }],
  ["Spain and Portugal, a week each, from Leeds in May", { ES: 7, PT: 7 }],
  ["9 nights in Spain then 3 nights in Portugal from London on 3 May", { ES: 9, PT: 3 }],
])("%s gives each country its nights", async (message, expected) => {
  const nights = {};
  for (const stop of (await talk(message)).brief.stops)
    nights[stop.place.country] = (nights[stop.place.country] ?? 0) + stop.nights;
  expect(nights).toEqual(expected);
});

test.each(["Spain or Portugal", "We are torn between Spain and Portugal"])(
  "%s is not a trip to both",
  async (places) => {
    const { brief } = await talk(`${places}, two weeks in May from London`);
    expect(brief.classicRoute).toBeUndefined();
  },
);

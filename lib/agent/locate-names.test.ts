import { expect, test } from "vitest";
import { sourcesOf } from "@/lib/trip/wording/item-words";
import { sharedView } from "@/lib/share/shared-view";
import { MemoryThread } from "@/test/memory-thread";
import { mockProvidersForEachTest } from "@/test/mock-providers/fixture";
import { locateNames } from "./locate-names";

const mock = mockProvidersForEachTest();
const REQUEST = "Oslo to Lisbon 12-16 March";
const planned = new MemoryThread();
await planned.say(REQUEST);

const locate = (change, env) => locateNames(planned.state, [change], {}, mock().context(env));
const sent = () => mock().requests.filter(({ service }) => service === "photon");

test.each([
  ["Casa dos Piões", 38.7151],
  ["casa dos pioes museum", 38.7151],
  ["Dinner with Ana at Tasca do Corvo", 38.7109],
  ["27 Travessa da Bússola", 38.7133],
  ["Travessa da Bússola 99", undefined],
  ["Casa das Bonecas Azuis", undefined],
  ["Dormio", undefined],
  ["Torre dos Sinos Verdes", undefined],
])("%s is located at latitude %s", async (title, lat) => {
  const [{ venue }] = await locate({ op: "add", title });
  expect([venue?.lat, sent().length]).toEqual([lat, 1]);
});

test("only the name and a rough position are sent, and only once", async () => {
  for (const title of ["Dinner with Ana at Tasca do Corvo", "tasca do corvo"])
    await locate({ op: "add", title });
  expect(sent().map(({ query }) => Object.fromEntries(query))).toEqual([
    { q: "Tasca do Corvo", lat: "38.7", lon: "-9.1", bbox: "-9.6,38.3,-8.6,39.1", limit: "10", lang: "en" },
  ]);
  expect(sent()[0].headers["user-agent"]).toBe("Tripwright/1");
});

test.each([
  "Lunch with Ana",
  "Meet Ana Silva",
  "Dinner at Ana's place",
  "Visit grandma",
  "Yoga",
  "Belém Tower",
  "Sintra",
])("%s is private, no place or known already, so nothing is sent", async (title) => {
  await locate({ op: "add", title });
  expect(sent()).toEqual([]);
});

test("offline or with Photon down, the change stays as it was", async () => {
  const change = { op: "add", title: "Casa dos Piões" };
  expect([await locate(change, { OFFLINE: "1" }), sent()]).toEqual([[change], []]);
  mock().behave("photon", "error");
  expect(await locate(change)).toEqual([change]);
});

test("a booked hotel is located, and a host's name is not sent", async () => {
  const book = (title) =>
    locate({ op: "book", booking: { id: "b", kind: "stay", title, date: "2027-03-12" } });
  await book("Ana Silva");
  expect(sent()).toEqual([]);
  expect((await book("Hotel Andorinha Azul"))[0].booking.place.lat).toBe(38.7205);
});

test("a stay that the traveller names is located at its stop", async () => {
  const changes = await locate({ op: "set_stay", name: "Andorinha Azul" });
  expect(changes.at(-1)).toMatchObject({ op: "set_stay", stop: 0, place: { lat: 38.7205 } });
});

test("in a conversation, a sight and a stay that only the map knows get their places", async () => {
  const thread = new MemoryThread(mock().env);
  await thread.say(REQUEST);
  await thread.say("Add Casa dos Piões");
  await thread.say("I have booked Hotel Andorinha Azul for 12-16 March");
  const { items } = thread.state.trip;
  expect(items.find(({ title }) => title === "Casa dos Piões")).toMatchObject({
    place: { lat: 38.7151 },
    address: expect.stringContaining("Largo do Fuso 1"),
    source: expect.stringContaining("OpenStreetMap"),
  });
  expect(items.find(({ kind }) => kind === "stay")).toMatchObject({
    place: { lat: 38.7205 },
    address: expect.stringContaining("Rua das Gaivotas 12"),
  });
});

test.each([
  { op: "set_stay", name: "Andorinha Azul" },
  { op: "book", booking: { id: "bed", kind: "stay", title: "Hotel Andorinha Azul", date: "2027-03-12" } },
])("a stay that the map located credits it, after $op", async (change) => {
  const thread = new MemoryThread();
  await thread.say(REQUEST);
  const credits = () => sourcesOf(thread.state.trip).map(({ url }) => url);
  expect(credits()).not.toContain("https://www.openstreetmap.org/copyright");
  for (const located of await locate(change)) thread.edit(located);
  expect(credits()).toContain("https://www.openstreetmap.org/copyright");
});

test("a named stay has the address that is given, or else the one found, and a shared page has none", async () => {
  const thread = new MemoryThread();
  await thread.say(REQUEST);
  for (const [address, shown] of [
    [undefined, "Rua das Gaivotas 12"],
    ["Side door, Beco 4", "Beco 4"],
  ]) {
    await thread.edit(...(await locate({ op: "set_stay", name: "Andorinha Azul", address })));
    expect(thread.state.trip.items.find(({ kind }) => kind === "stay").address).toContain(shown);
    expect(JSON.stringify(await sharedView(thread.state))).not.toContain(shown);
  }
});

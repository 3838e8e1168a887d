import { afterAll, expect, test } from "vitest";
import { sharedView } from "@/lib/share/shared-view";
import { MODEL_SOURCE } from "@/lib/trip/advice";
import { minutesOf } from "@/lib/trip/items";
import { stateSchema } from "@/lib/trip/state";
import { MemoryThread } from "@/test/memory-thread";
import { CONVERSATIONS } from "@/test/scripted-model/eight-conversations";
import { ROLES } from "@/test/scripted-model/sensible-model";
import { startScriptedModel } from "@/test/scripted-model/server";
import { readWithStockClient } from "@/test/stock-client";
import { tripText } from "@/test/trip-text";

const model = await startScriptedModel();
afterAll(() => model.close());

async function exchange(thread, { say, calls, submits = {} }, options) {
  model.script = ({ from, said, results }) => {
    if (from === "coordinator") return results.length === 0 ? { calls } : undefined;
    const args = submits[ROLES.find((role) => said.includes(`Do the ${role}`))]?.[results.length];
    return args && { text: "My report.", calls: [{ name: "submit", args }] };
  };
  const from = model.requests.length;
  const result = await thread.say(say, options);
  const requests = model.requests.slice(from);
  return {
    ...result,
    ...thread.state,
    requests,
    text: tripText(thread.state),
    results: requests.flatMap(({ results }) => results).join("\n"),
  };
}

const talks = {};
for (const [name, exchanges] of Object.entries(CONVERSATIONS)) {
  const thread = new MemoryThread(model.env);
  talks[name] = Object.assign([], { thread });
  for (const each of exchanges) talks[name].push(await exchange(thread, each));
}
const requests = [...model.requests];

function copyOf({ thread }) {
  const copy = new MemoryThread(model.env);
  copy.log.push(...thread.log);
  return copy;
}
const item = ({ trip }, title) => trip.items.find((each) => each.title.includes(title));
const outingsOn = ({ trip }, date) =>
  trip.items
    .filter(({ kind, start }) => start.startsWith(date) && ["visit", "meal", "other"].includes(kind))
    .map(({ start, title }) => `${start.slice(11, 16)} ${title}`);

test.each(Object.keys(CONVERSATIONS))("%s ends well, in valid states and events", async (name) => {
  for (const { ending, cards, brief, trip, results } of talks[name]) {
    expect([ending.type, cards.filter(({ status }) => status !== "complete")]).toEqual(["RUN_FINISHED", []]);
    expect(results).not.toContain('{"error"');
    stateSchema.parse({ brief, trip });
  }
  await readWithStockClient(talks[name].thread.events);
});

test("the eight take at most 60 requests and 160,000 prompt tokens of four characters, with their titles", () => {
  const tokens = requests.map(({ body }) => JSON.stringify(body).length / 4);
  expect(requests.length + 8).toBeLessThanOrEqual(60);
  expect(tokens.reduce((sum, each) => sum + each, 8 * 100)).toBeLessThanOrEqual(160_000);
});

test("a new trip takes five requests, and a small change one", () => {
  expect(talks.leipzig.map((each) => each.requests.length)).toEqual([5, 1]);
  expect(talks.leipzig[1].reply).toBe("Done.");
});

test("written days stand, and the scheduler fills the others from research, labelled", async () => {
  const [first, second] = talks.leipzig;
  const saturday = [
    "10:00 Bach Museum",
    "12:30 Auerbachs Keller",
    "15:00 Motet at St Thomas",
    "19:00 Bayerischer Bahnhof",
  ];
  expect([outingsOn(first, "2027-05-15"), outingsOn(second, "2027-05-15")]).toEqual([saturday, saturday]);
  const [{ submits, ...asked }] = CONVERSATIONS.leipzig;
  const researched = await exchange(new MemoryThread(model.env), {
    ...asked,
    submits: { research: submits.research },
  });
  expect(item(researched, "Allotment")).toMatchObject({ source: MODEL_SOURCE, unverified: true });
  expect(first.text).toMatch(/(Lunch|Dinner): Zill's Tunnel/);
  expect(first.text).toContain("If it rains: The Grassi museums");
  expect([item(researched, "Astray"), first.trip.unmet]).toEqual([undefined, []]);
  expect(item(second, "Motel One").price.amount).toBeCloseTo(285, -2);
});

test("a flight takes a model's airport, and never its number or fare", () => {
  const flight = talks.leipzig[0].trip.items.find(({ kind }) => kind === "flight");
  expect(flight.to.iata).toBe("BER");
  expect(flight.note).toBe("Then take the train.");
  expect(flight.price.amount).toBeGreaterThan(100);
});

test("a shared page holds nothing that the model wrote", async () => {
  const shared = JSON.stringify((await sharedView(talks.leipzig.thread.state)).state);
  expect(shared).not.toMatch(/Motel One|Order the Gose|Grassi museums|Stadtpfeiffer|advice/);
});

test("a village can be a stop, and adding one keeps the other stops' days", () => {
  const [first, second] = talks.japan;
  expect(second.brief.stops.map(({ place }) => place.timeZone)).toEqual(Array(5).fill("Asia/Tokyo"));
  expect(outingsOn(second, "2027-04-11")).toEqual(outingsOn(first, "2027-04-11"));
  expect(item(second, "Kayotei")).toMatchObject({ kind: "stay", unverified: true });
  expect(first.trip.unmet.join()).not.toContain("crowds");
});

test("a rewritten day changes alone, and its sights keep the guide's facts", () => {
  const [first, second] = talks.rome;
  expect(outingsOn(second, "2027-10-13")).toEqual(["10:00 Vatican Museums", "13:00 Il Sorpasso"]);
  expect(outingsOn(second, "2027-10-12")).toEqual(outingsOn(first, "2027-10-12"));
  expect(item(second, "Vatican Museums").source).toContain("guide");
  expect(second.trip.problems).toEqual([]);
});

test("an impossible drive is sent back, and stops on the way cut a drive into parts", () => {
  const [first, second] = talks.parks;
  expect(first.results).toContain("cannot be covered by car in 20 minutes");
  const day = item(first, "to Page").start.slice(0, 10);
  const parts = first.trip.items.filter(({ mode, start }) => mode === "car" && start.startsWith(day));
  const minutes = parts.reduce((sum, part) => sum + minutesOf(part), 0);
  expect(minutes).toBeGreaterThanOrEqual(165);
  expect(minutes).toBeLessThan(200);
  const at = second.trip.items.indexOf(second.trip.items.find(({ title }) => title === "Hoover Dam"));
  const [there, dam, onward] = second.trip.items.slice(at - 1, at + 2);
  expect([there.end, dam.end, onward.to.name]).toEqual([dam.start, onward.start, "Las Vegas"]);
  expect(second.trip.problems).toEqual([]);

  expect(second.trip.items.filter(({ title }) => title === "Horseshoe Bend")).toHaveLength(1);

  const thread = copyOf(talks.parks);
  thread.edit({ op: "remove", itemId: dam.id });
  expect(item(thread.state, "Hoover")).toBeUndefined();
});

test("a layover holds what was written, between its two flights", () => {
  expect(outingsOn(talks.layover[0], "2027-03-12")).toEqual([
    "06:10 Land at Istanbul Airport (IST)",
    "09:00 Hagia Sophia",
    "10:20 Basilica Cistern",
    "12:50 At the airport, until your flight",
  ]);
});

test("a pasted plan is laid down as written and checked, and can then be mended", () => {
  const [first, second] = talks.paris;
  expect(outingsOn(first, "2027-05-03")).toEqual(["09:00 Orsay", "13:00 Versailles", "18:00 Eiffel"]);
  for (const closed of ["Orsay", "Versailles", "Louvre"])
    expect(first.results).toMatch(RegExp(`${closed} is closed[^"]*Fix: `));
  expect(second.trip.problems).toEqual([]);
});

test("a sight is shown in the traveller's language, with the guide's facts", () => {
  expect(item(talks.taipei[0], "台北101")).toMatchObject({
    note: "展望台へ。",
    source: expect.stringContaining("guide"),
  });
  expect(talks.taipei[1].text).toContain("科学教育館へ。");
});

test("itinerary is asked again when the checker objects, and a what-if changes nothing", () => {
  const [first, whatIf, late] = talks.lisbon;
  expect(first.results).toMatch(/objections.*closed on Mondays/);
  expect([first.trip.problems, first.trip.unmet, late.trip.problems]).toEqual([[], [], []]);
  expect(whatIf.trip).toEqual(first.trip);
  expect(whatIf.results).toMatch(/"total":"about \d+ GBP \(\d+ to \d+\), was/);
  expect(item(late, "Green Affair")).toBeDefined();
});

test("what the checker still objects to is left out", async () => {
  const [first] = CONVERSATIONS.lisbon;
  const stubborn = { ...first, submits: { itinerary: Array(9).fill(first.submits.itinerary[0]) } };
  const { trip, requests: sent } = await exchange(new MemoryThread(model.env), stubborn);
  expect([trip.problems, sent.length]).toEqual([[], 7]);
});

test("a run that is taken over at any point applies the same decisions", async () => {
  for (const at of [20, 35, 45, 55]) {
    const watch = (_, count) => (count === at ? "crash" : undefined);
    const { trip } = await exchange(new MemoryThread(model.env), CONVERSATIONS.leipzig[0], { watch });
    expect(trip.items).toEqual(talks.leipzig[0].trip.items);
  }
});

test("written days survive a direct edit, and undo takes a booking back", async () => {
  const thread = copyOf(talks.leipzig);
  thread.edit({ op: "update_brief", changes: { adults: 3 } });
  const { state } = thread;
  expect(outingsOn(state, "2027-05-15")).toEqual(outingsOn(talks.leipzig[1], "2027-05-15"));

  const bookings = [{ kind: "meal", title: "Falco", city: "Leipzig", start: "2027-05-15T19:30" }];
  const booked = await exchange(thread, {
    say: "We booked Falco",
    calls: [{ name: "update_brief", args: { bookings } }],
  });
  expect(outingsOn(booked, "2027-05-15").slice(-2)).toEqual(["15:00 Motet at St Thomas", "19:30 Falco"]);
  await exchange(thread, {
    say: "Take that back",
    calls: [{ name: "edit_trip", args: { operations: [{ op: "undo" }] } }],
  });
  expect(thread.state).toEqual(state);
});

test("one unknown place loses no other, and the rest is planned with nothing delegated", async () => {
  const [{ args }] = CONVERSATIONS.lisbon[0].calls;
  const calls = [
    { name: "update_brief", args: { ...args, stops: [{ place: "Xqzzt" }, { place: "Lisbon" }] } },
  ];
  const { trip, question } = await exchange(new MemoryThread(model.env), { say: "Plan", calls });
  expect([trip.sojourns[0].place.name, question.text]).toEqual(["Lisbon", expect.stringContaining("Xqzzt")]);
});

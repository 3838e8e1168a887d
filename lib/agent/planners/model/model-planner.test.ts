import { afterAll, expect, test } from "vitest";
import { modelFailed } from "@/lib/transcript/built-in-offer";
import { stateSchema } from "@/lib/trip/state";
import { MemoryThread } from "@/test/memory-thread";
import { ROLES, task } from "@/test/scripted-model/sensible-model";
import { startScriptedModel } from "@/test/scripted-model/server";
import { tripText } from "@/test/trip-text";

const model = await startScriptedModel();
afterAll(() => model.close());

const BRIEF = {
  origin: "Madrid, Spain",
  stops: [{ place: "Marrakesh, Morocco" }],
  departDate: "2027-03-18",
  returnDate: "2027-03-22",
  adults: 2,
};
const DAYS = [
  {
    date: "2027-03-19",
    entries: [
      { title: "Jardín Majorelle", name: "Majorelle Garden", start: "08:30", minutes: 90, price: 16 },
      { title: "Comida en Amal", kind: "meal", start: "14:00", at: [31.639, -8.013] },
      { title: "Cena en el riad", kind: "meal", start: "21:30", atStay: true },
    ],
  },
  {
    date: "2027-03-20",
    entries: [
      { title: "Paseo por Imlil", start: "10:30", minutes: 120, at: [31.1364, -7.9194], travel: 90 },
      { title: "Comida en Asni", kind: "meal", start: "13:30", at: [31.25, -7.98] },
      { title: "Cena ligera", kind: "meal", start: "20:30" },
    ],
  },
  {
    date: "2027-03-21",
    entries: [{ title: "Palacio de la Bahía", name: "Bahia Palace", start: "09:30", minutes: 60 }],
  },
];
const SUBMITS = {
  booking: {
    stays: [{ stop: "Marrakesh", name: "Riad Azul", at: [31.6135, -7.9875], price: 200 }],
    tips: [
      { item: "Riad Azul", note: "Es Semana Santa.", bookBy: "2027-01-20" },
      { item: "Comida en Amal", note: "Reserva el cuscús.", bookBy: "2027-03-01" },
      { note: "Pide al Riad Azul un coche desde el hotel.", bookBy: "2027-01-10" },
    ],
  },
  itinerary: { days: DAYS },
};

const isTranslation = ({ said }) => said.startsWith("Language: ");
/** Every letter outside a placeholder becomes ж, so that whatever is left in English shows. */
const cipher = ({ said }) => ({
  text: said.replace(/\{\w+\}|[a-z]/gi, (each) => (each.length > 1 ? each : "ж")),
});

async function say(thread, calls, translate = cipher) {
  model.script = (request) => {
    const { from, said, results } = request;
    if (isTranslation(request)) return translate(request);
    if (from === "coordinator") return results.length === 0 ? { calls } : { text: "Listo." };
    const args = SUBMITS[ROLES.find((role) => said.includes(`Do the ${role}`))];
    return args && results.length === 0 ? { text: "Hecho.", calls: [{ name: "submit", args }] } : undefined;
  };
  const from = model.requests.length;
  const result = await thread.say("Por favor.");
  const results = result.turn.parts.map((part) => part.result).join("\n");
  return { ...result, results, requests: model.requests.slice(from), text: tripText(thread.state) };
}

async function plan(more = {}, translate = cipher) {
  const thread = new MemoryThread(model.env);
  const calls = [{ name: "update_brief", args: { ...BRIEF, ...more } }, ...ROLES.map((role) => task(role))];
  return { thread, ...(await say(thread, calls, translate)) };
}

const planned = await plan({
  gettingAround: "driver",
  outline: "Sleep in the Kasbah; the Atlas on Saturday.",
});
function copy() {
  const thread = new MemoryThread(model.env);
  thread.log.push(...planned.thread.log);
  return thread;
}
const edit = (args) => [{ name: "edit_trip", args }];
const dayOf = ({ state }, date) =>
  state.trip.items
    .filter(({ start }) => start.startsWith(date))
    .map(({ start, title }) => `${start.slice(11, 16)} ${title}`);

test("every specialist is given the outline", () => {
  const specialists = planned.requests.filter(({ from }) => from === "specialist");
  expect(specialists.map(({ said }) => said.includes("the Atlas on Saturday"))).toEqual([true, true, true]);
});

test("a trip in another language keeps no English of ours, and the model's own words are left alone", async () => {
  const { thread, text, requests } = await plan({ language: "ja" });
  stateSchema.parse(thread.state);
  const own = JSON.stringify(SUBMITS);
  const english = text
    .replace(/^Trip|https:\S+/g, "")
    .match(/[A-Za-z][a-z]{2,}/g)
    .filter((word) => !own.includes(word));
  expect(english).toEqual([]);
  expect(text).toMatch(/3月19日.*Jardín Majorelle.*Reserva el cuscús/s);
  expect(requests.filter(isTranslation)).toHaveLength(1);

  const question = await say(thread, []);
  const change = await say(thread, [{ name: "update_brief", args: { adults: 3, reply: "Listo." } }]);
  expect(question.requests.filter(isTranslation)).toEqual([]);
  expect(change.requests.at(-1).said.split("\n").length).toBeLessThan(15);
  expect(thread.transcript.undoDepth).toBe(1);
});

test.each([
  ["fails", () => ({ refusal: { status: 400 } })],
  ["loses its values", ({ said }) => ({ text: said.replace(/\{\w+\}/g, "") })],
])("a translation that %s leaves the trip whole", async (_, translate) => {
  const { ending, text } = await plan({ language: "es" }, translate);
  expect(ending.type).toBe("RUN_FINISHED");
  expect(text).toMatch(/Transfer to .*MAD.*about \d+ min/);
});

test("a day trip has its journeys out and back, by the party's own way, and no meal is called unverified", () => {
  expect(planned.text).toMatch(
    /~09:00–~10:30 Set out · 1 h 30 with your driver\n10:30.*Imlil.*\n13:30–14:30 Comida en Asni.*\n~14:30–~16:00 Travel back.*\n20:30/s,
  );
  expect(planned.text).not.toMatch(/Unverified|public transport/);
  const dinner = planned.thread.state.trip.items.find(({ title }) => title === "Cena en el riad");
  expect(dinner.place).toMatchObject({ lat: 31.6135, lon: -7.9875 });
});

test("a known price has a narrow range", () => {
  expect(planned.text).toContain("€32–€35");
  expect(planned.text).toContain("Stays: €720–€960");
});

test("a tip is said once, on the item that it names and no other, even one that is written later", () => {
  const { toBook } = planned.thread.state.trip;
  expect(
    toBook.filter(({ source }) => source.includes("model;")).map(({ title, note }) => [title, note]),
  ).toEqual([
    ["Pide al Riad Azul un coche desde el hotel.", undefined],
    [expect.stringContaining("4 nights"), "Es Semana Santa."],
    ["Comida en Amal", "Reserva el cuscús."],
  ]);
  expect(planned.text.match(/Semana Santa|cuscús/g)).toHaveLength(2);
});

test("a tip can be taken back", async () => {
  const { text } = await say(copy(), edit({ tips: [{ note: "un coche", remove: true }] }));
  expect([text.includes("un coche"), text.includes("Semana Santa")]).toEqual([false, true]);
});

test.each([
  { op: "move", itemId: "Palacio de la Bahía", date: "2027-03-19" },
  { op: "add", title: "Saadian Tombs", date: "2027-03-19" },
  { op: "add", title: "Saadian Tombs", date: "2027-03-19", start: "16:00" },
])("$op keeps the hours of a written day", async (operation) => {
  const thread = copy();
  const before = dayOf(thread, "2027-03-19");
  await say(thread, edit({ operations: [operation] }));
  expect(dayOf(thread, "2027-03-19")).toEqual(expect.arrayContaining(before));
  expect(dayOf(thread, "2027-03-19")).toHaveLength(4);
});

test("written days that are exchanged keep their hours", async () => {
  const thread = copy();
  await say(thread, edit({ operations: [{ op: "swap_days", first: "2027-03-19", second: "2027-03-21" }] }));
  expect(dayOf(thread, "2027-03-21")).toEqual(dayOf(planned.thread, "2027-03-19"));
});

test("a plan for rain leaves its day as it is", async () => {
  const thread = copy();
  const { text } = await say(thread, edit({ days: [{ date: "2027-03-20", ifWet: "Taller de cocina" }] }));
  expect(dayOf(thread, "2027-03-20")).toEqual(dayOf(planned.thread, "2027-03-20"));
  expect(text).toContain("If it rains: Taller de cocina.");
});

test.each([
  [{ operations: [{ op: "shift_dates", days: 7 }] }, ["2027-03-27"]],
  [{ operations: [{ op: "swap_days", first: "2027-03-20", second: "2027-03-21" }] }, ["2027-03-21"]],
  [{ days: [{ date: "2027-03-20", entries: [{ title: "Hamam", kind: "other", start: "11:00" }] }] }, []],
])("a day's note goes where the day does: %j", async (change, dates) => {
  const thread = copy();
  await say(thread, edit({ days: [{ date: "2027-03-20", note: "Día de montaña" }] }));
  await say(thread, edit({ ...change, force: true }));
  expect(thread.state.brief.advice.tips.flatMap(({ date }) => date ?? [])).toEqual(dates);
});

test("a what-if of the brief shows its days and total, and changes nothing", async () => {
  const thread = copy();
  const { results } = await say(thread, [
    { name: "update_brief", args: { returnDate: "2027-03-24", propose: true } },
  ]);
  expect(results).toMatch(/# Day 7 2027-03-24.*, was about \d+ EUR/);
  expect(thread.state.trip).toEqual(planned.thread.state.trip);
});

test.each([
  ["repeats itself", () => ({ name: "read_findings", args: { findings: "find_legs" } }), 3],
  ["is always refused", (step) => ({ name: "update_brief", args: { [`field${step}`]: 1 } }), 4],
])("a model that %s is soon stopped, and the built-in planner is offered", async (_, callAt, requests) => {
  const [thread, from] = [copy(), model.requests.length];
  model.script = ({ results }) => ({ calls: [callAt(results.length)] });
  const { turn, ending } = await thread.say("We are 3 now");
  expect([ending.code, modelFailed(turn), model.requests.length - from]).toEqual([
    "model_stuck",
    true,
    requests,
  ]);
  expect(thread.state).toEqual(planned.thread.state);
});

test("a request that is too long is sent again without the earlier turns, and then the cause is named", async () => {
  const refusal = {
    status: 400,
    message: "request (8300 tokens) exceeds the available context size (8192 tokens)",
  };
  model.script = ({ body }) => (body.messages.length > 2 ? { refusal } : { text: "Sunny." });
  expect((await copy().say("And the weather?")).reply).toBe("Sunny.");

  model.script = () => ({ refusal });
  const { turn, ending } = await copy().say("And the weather?");
  expect([ending.code, modelFailed(turn)]).toEqual(["model_context", true]);
  expect(ending.message).toContain("context of 32,000 tokens");
});

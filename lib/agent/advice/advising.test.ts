import { afterAll, expect, test } from "vitest";
import { toolCallsOf } from "@/lib/transcript/select";
import { stateSchema } from "@/lib/trip/state";
import { MemoryThread } from "@/test/memory-thread";
import { ROLES, task } from "@/test/scripted-model/sensible-model";
import { startScriptedModel } from "@/test/scripted-model/server";

const model = await startScriptedModel();
afterAll(() => model.close());

const [MON, TUE, WED, THU] = ["2027-05-03", "2027-05-04", "2027-05-05", "2027-05-06"];
const PARIS = { origin: "Oslo", stops: [{ place: "Paris, France" }], departDate: MON, returnDate: THU };
const brief = (args) => ({ name: "update_brief", args });
const edit = (args) => ({ name: "edit_trip", args });
const day = (date, ...entries) => edit({ days: [{ date, entries }] });
const TASKS = ROLES.map((role) => task(role, `Do the ${role}`));

async function send(calls, { thread = new MemoryThread(model.env), submits = {} } = {}) {
  model.script = ({ from, said, results }) => {
    if (from === "coordinator") return results.length === 0 ? { calls } : { text: "Done." };
    const args = results.length === 0 && submits[ROLES.find((role) => said.includes(`Do the ${role}`))];
    return { text: "My report.", ...(args && { calls: [{ name: "submit", args }] }) };
  };
  const from = model.requests.length;
  const { turn, cards } = await thread.say("Go on");
  const { trip } = stateSchema.parse(thread.state);
  return {
    thread,
    cards,
    trip,
    requests: model.requests.slice(from),
    results: toolCallsOf(turn).map(({ result }) => result),
    named: (text) => trip.items.filter(({ title }) => title.includes(text)),
  };
}
const clocks = (items) => items.map(({ start }) => start.slice(11, 16));
const dates = (items) => items.map(({ start }) => start.slice(0, 10));

test.each([
  { title: "Rest at the hotel", kind: "other" },
  { title: "Rest at the hotel" },
  { title: "Stroll by the Seine", at: [48.857, 2.35] },
  { title: "Coffee at Verlet", kind: "meal" },
])("%j on a second day leaves the first day's alone", async (entry) => {
  const each = { ...entry, start: "16:00" };
  const { named } = await send([brief(PARIS), day(TUE, each), day(WED, each)]);
  expect(dates(named(entry.title))).toEqual([TUE, WED]);
  const added = await send([
    brief(PARIS),
    day(TUE, each),
    edit({ operations: [{ op: "add", ...each, date: WED }] }),
  ]);
  expect(dates(added.named(entry.title))).toEqual([TUE, WED]);
});

test("a sight that is written into another day moves there", async () => {
  const orsay = { title: "Musée d'Orsay", start: "11:00" };
  const { named } = await send([brief(PARIS), day(TUE, orsay), day(WED, orsay)]);
  expect(dates(named("Orsay"))).toEqual([WED]);
});

test("an event holds its time outside visiting hours, through a revision too", async () => {
  const concert = {
    title: "Concert at the Louvre",
    name: "Louvre",
    kind: "event",
    start: "22:00",
    minutes: 60,
  };
  const { named, trip } = await send([brief(PARIS), day(WED, concert), brief({ adults: 3 })]);
  expect([clocks(named("Concert")), trip.problems]).toEqual([["22:00"], []]);
  expect(named("Concert")[0].note).toContain("outside the listed visiting hours");
});

test("a visit that has to wait for the doors is reported", async () => {
  const { results } = await send([brief(PARIS), day(WED, { title: "Louvre", start: "08:45" })]);
  expect(results[1]).toContain("Louvre cannot start before 09:00");
});

test("the way on from a hike starts at its end", async () => {
  const end = [48.8, 2.13];
  const hike = { title: "Hike", start: "09:00", minutes: 180, at: [48.84, 2.22], endsAt: end };
  const lunch = { title: "Picnic", kind: "meal", start: "12:00", at: end };
  const { named, trip } = await send([brief(PARIS), day(WED, hike, lunch)]);
  expect([clocks(named("Picnic")), named("Picnic")[0].approach, trip.problems]).toEqual([
    ["12:00"],
    undefined,
    [],
  ]);
});

test("a last day that becomes a whole day keeps what was written, and is filled up", async () => {
  const lunch = { title: "Lunch: Chez Nous", kind: "meal", start: "11:30", minutes: 45, at: [48.857, 2.358] };
  const longer = edit({ operations: [{ op: "set_length", by: 2 }] });
  const { trip } = await send([brief(PARIS), day(THU, lunch), longer]);
  const meals = trip.items.filter(({ meal, start }) => meal && start.startsWith(THU));
  expect(meals.map(({ meal }) => meal)).toEqual(["lunch", "dinner"]);
  expect(meals[0].title).toBe(lunch.title);
});

test.each(["Lunch: Le Cep", "Lunch at Le Cep"])(
  "a drive leaves at its clock time, and %s on the way has its kind and price",
  async (name) => {
    const via = [{ name, at: [47.8, 3.57], minutes: 60, kind: "meal", price: 30 }];
    const { named, trip } = await send([
      brief({ ...PARIS, origin: "Lyon" }),
      edit({ legs: [{ from: "Lyon", to: "Paris", by: "car", minutes: 300, leaves: "8:45", via }] }),
    ]);
    const [drive, lunch] = named("Le Cep");
    expect([clocks([drive]), drive.title]).toEqual([["08:45"], expect.stringMatching(/^Drive to Le Cep/)]);
    expect([lunch.kind, lunch.price.amount, trip.problems]).toEqual(["meal", 30, []]);
  },
);

test("a layover allows for the border, names no stay, and its transfers can be moved", async () => {
  const date = "2027-03-10";
  const bookings = [
    { kind: "flight", title: "In", to: "IST", end: `${date}T06:10` },
    { kind: "flight", title: "Out", from: "IST", start: `${date}T15:20` },
  ];
  const stops = [{ place: "Istanbul", nights: 0 }];
  const first = await send([
    brief({ alreadyThere: true, stops, departDate: date, returnDate: date, bookings }),
  ]);
  const transfers = first.named("Transfer");
  expect([clocks(transfers), first.named("your stay")]).toEqual([["07:25", "11:20"], []]);
  expect(first.results[0]).toMatch(/# Day 1 2027-03-10 Wed Istanbul\\nPublic holiday/);
  expect(JSON.stringify(first.requests.at(-1).body.tools)).toContain("retime(");

  const retime = (at, start) => ({ op: "retime", itemId: transfers[at].title, start });
  const moved = await send([edit({ operations: [retime(0, "07:40"), retime(1, "11:00")] })], first);
  expect(clocks(moved.named("Transfer"))).toEqual(["07:40", "11:00"]);
  const late = await send([edit({ operations: [retime(1, "14:10")] })], first);
  expect(late.results[0]).toContain("would leave 10 minutes at the airport");
});

test("a meal that itinerary writes is located by what research found meanwhile", async () => {
  const at = [48.86, 2.36];
  const submits = {
    research: { places: [{ stop: "Paris", eat: [{ name: "Chez Nous", at, why: "Good duck." }] }] },
    booking: { stays: [{ stop: "Paris", name: "Hostel Bleu", at: [48.87, 2.35] }] },
    itinerary: {
      days: [{ date: TUE, entries: [{ title: "Supper at Chez Nous", kind: "meal", start: "19:00" }] }],
    },
  };
  const { named } = await send([brief(PARIS), ...TASKS], { submits });
  expect(named("Supper")[0].place).toMatchObject({ lat: at[0], lon: at[1] });
  expect(named("Supper")[0].note).toBe("Good duck.");
});

test("an undated hotel takes the nights of its stop, and a bad booking loses nothing else", async () => {
  const stops = [
    { place: "Paris", nights: 1 },
    { place: "Lyon, France", nights: 2 },
  ];
  const bookings = [
    { kind: "stay", title: "Hotel Bleu", city: "Lyon, France" },
    { kind: "meal", title: "Chez Nous", city: "Paris" },
  ];
  const first = await send([brief({ ...PARIS, stops, bookings })]);
  const [hotel] = first.named("Hotel Bleu");
  expect([hotel.basis, hotel.start.slice(0, 10), hotel.end.slice(0, 10)]).toEqual(["booked", TUE, THU]);
  expect(first.results[0]).toMatch(/Chez Nous.*not recorded/);
  const again = await send([brief({ bookings: bookings.slice(0, 1) })], first);
  expect([again.named("Hotel Bleu"), again.results[0].includes("not recorded")]).toEqual([[hotel], false]);
});

test("no specialist starts on a brief that was refused", async () => {
  const { cards, results } = await send([brief({ ...PARIS, departDate: "May" }), ...TASKS]);
  expect([cards, results[1]]).toEqual([[], expect.stringContaining("Not started")]);
});

test("a booked hotel takes the model's coordinates, and further nights its rate", async () => {
  const bookings = [
    { kind: "stay", title: "Hotel Bleu", city: "Paris", start: `${MON}T15:00`, end: `${THU}T11:00` },
  ];
  const submits = {
    booking: { stays: [{ stop: "Paris", name: "Hotel Bleu", at: [48.88, 2.34], price: 7000 }] },
  };
  const first = await send([brief({ ...PARIS, bookings }), ...TASKS], { submits });
  expect(first.trip.sojourns[0].base).toEqual({ name: "Hotel Bleu", lat: 48.88, lon: 2.34 });
  const { named } = await send([edit({ operations: [{ op: "set_length", by: 2 }] })], first);
  expect(named("2 nights")[0].price.amount).toBe(14000);
});

test("bookings of one title are each kept, and one that overlaps corrects the earlier", async () => {
  const on = (date, from = "09:00") => ({
    kind: "other",
    title: "Congress",
    city: "Paris",
    start: `${date}T${from}`,
    end: `${date}T17:00`,
  });
  const first = await send([brief({ ...PARIS, bookings: [on(TUE), on(WED)] })]);
  const { named } = await send([brief({ bookings: [on(WED, "10:00"), on(THU)] })], first);
  expect([dates(named("Congress")), clocks(named("Congress"))]).toEqual([
    [TUE, WED, THU],
    ["09:00", "10:00", "09:00"],
  ]);
});

test.each([
  ["Roma Norte", true],
  ["Hilton Roma", false],
])("with the stay %s, a specialist's hotel nearby is kept: %s", async (stay, isKept) => {
  const submits = {
    booking: { stays: [{ stop: "Mexico City", name: "Casa Azul", at: [19.4137, -99.1607] }] },
  };
  const { named } = await send(
    [brief({ ...PARIS, origin: "Toronto", stops: [{ place: "Mexico City", stay }] }), ...TASKS],
    { submits },
  );
  expect(named("Casa Azul").length > 0).toBe(isKept);
});

const GHENT = { ...PARIS, origin: "London", stops: [{ place: "Ghent" }], departTime: "morning" };

test("the guide's note on the way in is not repeated on the way out", async () => {
  const { trip } = await send([brief(GHENT)]);
  expect(dates(trip.items.filter(({ note }) => note?.includes("Take a tram")))).toEqual([MON]);
});

test("a clock time holds within the part of day that was asked for, and is reported outside it", async () => {
  const leaving = (leaves) => edit({ legs: [{ from: "London", to: "Ghent", leaves }] });
  const { named, results } = await send([brief(GHENT), leaving("09:00"), leaving("15:00"), leaving("09:00")]);
  expect(clocks(named("train to Brussels"))[0]).toBe("09:00");
  expect([results[1].includes("not 09:00"), results[2].includes("not 15:00")]).toEqual([false, true]);
});

test.each([
  ["Seoul", "Dinner at Gwangjang Market", 37.5701],
  ["Queenstown, New Zealand", "Dinner: Fergburger", -45.0318],
])("in %s, %s is where the guide has it", async (place, title, lat) => {
  const { named } = await send([
    brief({ ...PARIS, origin: "Sydney", stops: [{ place }] }),
    day(WED, { title, kind: "meal", start: "19:00" }),
  ]);
  expect(
    named(title)
      .filter(({ start }) => start.startsWith(WED))
      .map((meal) => [meal.kind, meal.place.lat, meal.unverified]),
  ).toEqual([["meal", lat, undefined]]);
});

test("an evening far from the stay says how long the way back takes", async () => {
  const post = {
    title: "Last Post",
    kind: "event",
    start: "19:30",
    minutes: 60,
    at: [50.852, 2.891],
    travel: 100,
  };
  const { trip } = await send([brief(GHENT), day(TUE, post)]);
  expect(trip.days.find(({ date }) => date === TUE).notes.join(" ")).toMatch(/way back.*about 1 h 40/);
});

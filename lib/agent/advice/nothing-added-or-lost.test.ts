import { afterAll, expect, test } from "vitest";
import { task } from "@/test/scripted-model/sensible-model";
import { startScriptedModel } from "@/test/scripted-model/server";
import { senderTo } from "@/test/scripted-model/sender";

const model = await startScriptedModel();
afterAll(() => model.close());
const send = senderTo(model);

const [MON, TUE, WED, FRI] = ["2027-05-03", "2027-05-04", "2027-05-05", "2027-05-07"];
const brief = (args) => ({ name: "update_brief", args });
const plan = (places, more = {}) =>
  brief({ stops: places.map((place) => ({ place })), departDate: MON, returnDate: FRI, ...more });
const edit = (args) => ({ name: "edit_trip", args });
const day = (date, ...entries) => edit({ days: [{ date, entries }] });

const flights = (airport) => [
  { kind: "flight", title: "Flight in", to: airport, end: `${MON}T10:00` },
  { kind: "flight", title: "Flight home", from: airport, start: `${FRI}T18:00` },
];

test.each([
  ["Prague, Czechia", {}],
  ["Kyoto, Japan", {}],
  ["Lisbon, Portugal", { bookings: flights("Lisbon") }],
  ["Chicago, Illinois", { bookings: flights("ORD") }],
  ["Seville, Spain", { bookings: [{ kind: "stay", title: "The Inn", city: "Seville" }] }],
])("%s is planned with no origin, and gets its journeys with one", async (place, more) => {
  const days = [{ date: TUE, entries: [{ title: "A stroll", kind: "other", start: "11:00" }] }];
  const first = await send([plan([place], more), task("itinerary", "Write")], { submit: { days } });
  expect([first.question, first.named("A stroll").length]).toEqual([undefined, 1]);
  expect(first.text).toContain("Say where you leave from");
  expect(first.trip.items.some(({ lodged }) => lodged)).toBe(false);

  const second = await send([brief({ origin: "Dublin, Ireland" })], first);
  expect([second.brief.alreadyThere, second.named("A stroll").length]).toEqual([undefined, 1]);
  expect(second.trip.items.filter(({ kind }) => kind === "flight")).toHaveLength(2);
  expect(second.text).not.toContain("Say where you leave from");
});

test.each([
  { stops: [{ place: "Oslo" }] },
  { stops: [{ place: "Oslo" }], departDate: MON, nights: 3, origin: "Xqzzt" },
])("no specialist starts on %j", async (args) => {
  const { cards, results, trip } = await send([brief(args), task("booking", "Find")]);
  expect([cards, trip]).toEqual([[], undefined]);
  expect(results).toContain("Not started");
});

test.each([
  "Train home at 16:10",
  "Flight home at 19:30",
  "18:00 Ferry home",
  "Eurostar back to London at 17:04",
])("a rewritten day keeps %s", async (line) => {
  const say = `Check my plan for Amsterdam:\nMon 3 May: 10:00 Rijksmuseum, 3pm Vondelpark\nTue 4 May: 10am Van Gogh Museum, 8pm dinner at Zed (booked)\nWed 5 May: 10am Anne Frank House, ${line}`;
  const first = await send([], { say });
  const [journey] = first.named(line.match(/[A-Z]\w+/)[0]);
  const dinner = { title: first.named("Zed")[0].title, kind: "meal", start: "20:00", at: [52.37, 4.89] };
  const days = [
    { date: TUE, entries: [dinner] },
    { date: WED, entries: [{ title: "Van Gogh Museum", start: "10:00" }] },
  ];
  const { named, results } = await send([edit({ days })], first);
  expect(named(journey.title)).toMatchObject([{ start: journey.start }]);
  expect(named("Van Gogh")[0].start).toContain(WED);
  expect(named("Zed")).toMatchObject([{ place: { lat: 52.37 } }]);
  expect(results).not.toContain("far from");
});

const THERE = { alreadyThere: true };
test("an entry that is left out or cut is reported, also beside a booking", async () => {
  const bookings = [{ kind: "meal", title: "Zed", city: "Rome", start: `${TUE}T13:00` }];
  const at = [41.9, 12.48];
  const { results } = await send([
    plan(["Rome, Italy"], { ...THERE, bookings }),
    day(
      TUE,
      { title: "Long tour", start: "11:30", minutes: 110, at },
      { title: "Gallery", start: "12:45", minutes: 90, at },
      { title: "Lunch at Zed", kind: "meal", start: "13:00", at },
    ),
  ]);
  expect(results).toMatch(/Long tour is cut to \d+ minutes/);
  expect(results).toContain("Gallery is left out");
  expect(results).not.toContain("Zed is left out");
});

test("a rest with no room to rest in is reported", async () => {
  const rest = { title: "Nap", kind: "other", atStay: true, start: "13:00", minutes: 60 };
  const days = [TUE, FRI].map((date) => ({ date, entries: [rest] }));
  const { results } = await send([plan(["Rome, Italy"], { bookings: flights("FCO") }), edit({ days })]);
  expect(results.match(/Nap on \S+ is at the hotel/g)).toEqual([`Nap on ${FRI} is at the hotel`]);
});

const DRIVE = { origin: "Phoenix, Arizona", gettingAround: "own_car" };
const onTheWay = ({ items }) => items.filter((item) => item.onTheWay && item.kind === "visit");
test.each([
  ["Phoenix, Arizona", "Flagstaff, Arizona"],
  ["San Francisco, California", "San Luis Obispo, California"],
  ["Glasgow, Scotland", "Inverness, Scotland"],
])("code adds no stop between %s and %s to a model's design", async (origin, place) => {
  const stops = async (more) => onTheWay((await send([plan([place], { ...DRIVE, origin, ...more })])).trip);
  expect(await stops({})).not.toEqual([]);
  expect(await stops({ outline: "Straight there and back." })).toEqual([]);
});

test.each(["Montezuma Castle: the cliff trail", "Morning at Montezuma Castle"])(
  "the stop %s is the must-see, and takes no other entry's place",
  async (name) => {
    const via = [
      { name, at: [34.612, -111.84], minutes: 60 },
      { name: "Verde Valley", at: [34.7, -111.8], minutes: 20 },
    ];
    const { trip, named } = await send([
      plan(["Flagstaff, Arizona"], { ...DRIVE, outline: "North.", mustSee: [{ name: "Montezuma Castle" }] }),
      edit({ legs: [{ from: "Phoenix", to: "Flagstaff", via }] }),
      day(TUE, { title: "Verde Valley wine bar", start: "16:00", at: [35.198, -111.65] }),
    ]);
    expect(named("Montezuma").filter(({ kind }) => kind === "visit")).toHaveLength(1);
    expect([trip.unmet, named("wine bar").length]).toEqual([[], 1]);
  },
);

test.each([
  ["Bucharest", "OTP", ["Bucharest, Romania", "Brasov, Romania"]],
  ["Porto Airport", "OPO", ["Porto, Portugal", "Bragança, Portugal"]],
  ["Dublin", "DUB", ["Dublin, Ireland", "Killarney, Ireland"]],
  ["Zagreb, Croatia", "ZAG", ["Zagreb, Croatia", "Zadar, Croatia"]],
  ["sof", "SOF", ["Sofia, Bulgaria", "Bansko, Bulgaria"]],
])("a hire car is driven back to %s, and that ride can be corrected", async (gateway, code, places) => {
  const gateways = { in: gateway, out: gateway };
  const first = await send([plan(places, { ...THERE, gateways, gettingAround: "hire_car" })]);
  const booked = await send([brief({ bookings: flights(code) })], first);
  expect(first.brief.gateways.out).toBe(code);
  for (const { rides, text } of [first, booked]) {
    expect(rides.at(-1)).toMatchObject({ mode: "car", start: expect.stringContaining(FRI) });
    expect(text).not.toContain("leaving the car elsewhere");
  }
  const legs = [{ from: places[1], to: "the airport", by: "car", minutes: 240, leaves: "10:00" }];
  const { rides, results } = await send([edit({ legs })], first);
  expect(results).not.toMatch(/no leg|not 10:00/);
  expect(rides.findLast(({ start }) => start.includes("T10:00"))).toBeDefined();
  expect(rides.at(-1).end).toContain("T14:00");
});

test("the rides of booked flights are by taxi for a party that takes taxis, unless a model says otherwise", async () => {
  const first = await send([plan(["Madrid, Spain"], { bookings: flights("MAD"), gettingAround: "taxi" })]);
  expect(first.rides.map(({ mode }) => mode)).toEqual(["taxi", "taxi"]);
  const { rides } = await send(
    [edit({ legs: [{ from: "MAD", to: "Madrid", by: "bus", minutes: 40 }] })],
    first,
  );
  expect(rides.map(({ mode }) => mode)).toEqual(["bus", "taxi"]);
});

test.each([
  ["Singapore", [1.2803, 103.8447]],
  ["Doha, Qatar", [25.295, 51.539]],
  ["Istanbul, Turkey", [41.0256, 28.9742]],
])("on a layover in %s the taxi goes to the first entry", async (place, at) => {
  const stops = [{ place, call: { by: "plane", arrives: "07:00", leaves: "21:00" } }];
  const first = await send([brief({ stops, departDate: TUE, gettingAround: "taxi" })]);
  const start = first.trip.sojourns[0].arrive.slice(11, 16);
  const { named, trip } = await send([day(TUE, { title: "Zed's", kind: "other", start, at })], first);
  expect([named("Zed")[0].start.slice(11, 16), named("Zed")[0].approach, trip.problems]).toEqual([
    start,
    undefined,
    [],
  ]);
});

test("a region is no stop in place of its best-known sight", async () => {
  const stops = ["Wall, South Dakota", "Rapid City, South Dakota"];
  const more = { ...DRIVE, origin: "Sioux Falls, South Dakota", mustSee: [{ name: "Mount Rushmore" }] };
  const { trip } = await send([plan(stops, more)]);
  expect(onTheWay(trip).map(({ title }) => title)).not.toContain("Black Hills");
});

test("a day keeps its tips beside its one note", async () => {
  const tips = ["Carry cash.", "Agree the fare."].map((note) => ({ date: TUE, note }));
  const first = await send([
    plan(["Rome, Italy"], THERE),
    edit({ days: [{ date: TUE, note: "Ruins." }], tips }),
  ]);
  const { text } = await send([edit({ days: [{ date: TUE, note: "Churches." }] })], first);
  expect(text.match(/Ruins\.|Churches\.|Carry cash|Agree the fare/g)).toHaveLength(3);
  expect(text).not.toContain("Ruins.");
});

test("a walk from the hotel ends where it was said to, and no way is longer than its gap", async () => {
  const top = [47.812, 13.07];
  const { named, text } = await send([
    plan(["Salzburg, Austria"], THERE),
    day(
      TUE,
      { title: "Walk up", kind: "other", atStay: true, endsAt: top, start: "10:00", minutes: 60 },
      { title: "Lookout", start: "11:00", minutes: 30, at: top },
      { title: "Chapel", start: "11:45", minutes: 30, at: [47.822, 13.07] },
    ),
  ]);
  expect([named("Lookout")[0].approach, named("Chapel")[0].approach.minutes]).toEqual([undefined, 15]);
  expect(text).toContain("Old Town → Lookout");
});

test.each([
  ["Lyon, France", "Paris Museum Pass", false],
  ["Paris, France", "Paris Museum Pass", true],
  ["Galway, Ireland", "Leap card", false],
])("%s is told of the %s: %s", async (place, pass, isTold) => {
  const { trip } = await send([plan([place], { origin: "Boston, Massachusetts" })]);
  expect(JSON.stringify(trip).includes(pass)).toBe(isTold);
});

test("a driver's leg is corrected where the traveller asked to go by car", async () => {
  const first = await send([plan(["Kandy, Sri Lanka", "Galle, Sri Lanka"], { betweenStopsBy: "car" })]);
  const legs = [{ from: "Kandy", to: "Galle", by: "taxi", minutes: 333, leaves: "08:35" }];
  const { rides } = await send([edit({ legs })], first);
  expect(rides.map(({ start }) => start.slice(11, 16))).toContain("08:35");
});

test("a move keeps the start that it is given, and an entry sent again keeps its note", async () => {
  const entry = { title: "Prague Castle", start: "10:00", minutes: 60 };
  const first = await send([plan(["Prague, Czechia"])]);
  await send([day(TUE, { ...entry, note: "Enter by the east gate" }), day(WED)], first);
  const again = await send([day(TUE, { ...entry, at: [50.0905, 14.4005] })], first);
  expect(again.named(entry.title)[0].note).toBe("Enter by the east gate");

  const operations = [{ op: "move", itemId: entry.title, date: WED, start: "14:15" }];
  const moved = await send([edit({ operations })], first);
  expect(moved.named(entry.title)[0].start).toContain(`${WED}T14:15`);
});

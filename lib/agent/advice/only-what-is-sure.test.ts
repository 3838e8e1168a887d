import { afterAll, describe, expect, test } from "vitest";
import { senderTo } from "@/test/scripted-model/sender";
import { startScriptedModel } from "@/test/scripted-model/server";

const model = await startScriptedModel();
afterAll(() => model.close());
const send = senderTo(model);

const [MON, TUE, WED, THU, FRI] = [3, 4, 5, 6, 7].map((date) => `2027-05-0${date}`);
const brief = (args) => ({ name: "update_brief", args });
const plan = (place, more = {}) => brief({ stops: [{ place }], departDate: MON, returnDate: FRI, ...more });
const edit = (args) => ({ name: "edit_trip", args });
const day = (date, ...entries) => edit({ days: [{ date, entries }] });
const ROME = plan("Rome, Italy");
const FIRST = { title: "Zed's", start: "10:00", minutes: 60, at: [41.9, 12.48] };

describe("an entry that names a listed sight", () => {
  test.each([
    ["Rome, Italy", "Colosseum sketching class", [41.8925, 12.4965]],
    ["Paris, France", "Eiffel Tower picnic lawn", [48.853, 2.302]],
    ["London, England", "Tower of London moat walk", [51.5105, -0.081]],
    ["Barcelona, Spain", "Cycle up to Park Güell", [41.409, 2.157]],
    ["Lisbon, Portugal", "Belém Tower kayak hire", [38.695, -9.209]],
  ])("among other words keeps its point and borrows nothing: %s, %s", async (place, title, at) => {
    const first = await send([plan(place), day(WED, { title, start: "11:00", minutes: 60, at })]);
    for (const { named } of [first, await send([brief({ adults: 3 })], first)]) {
      const [item] = named(title);
      expect([item.place.lat, item.place.lon, item.note, item.price]).toEqual([...at, undefined, undefined]);
    }
  });

  test("by its name has the source's facts, and the model sees our price", async () => {
    const { named, results } = await send([
      ROME,
      day(WED, { title: "Colosseum", start: "11:00", at: [41.895, 12.49] }),
    ]);
    expect(named("Colosseum")[0].place.lat).toBeCloseTo(41.89, 2);
    expect(results).toMatch(/Colosseum \([^)]*\d+ EUR in all/);
  });
});

test("the model sees the rides out and back, and check-out, which is before work", async () => {
  const far = { title: "Winery", start: "14:00", minutes: 120, at: [41.81, 12.68], by: "taxi", travel: 35 };
  const outing = await send([ROME, day(TUE, far)]);
  expect(outing.results).toMatch(/13:25-14:00 Set out \(taxi.*Winery.*16:00-16:35 Travel back \(taxi/);
  const bookings = [{ kind: "stay", title: "Hotel Zed", city: "Rome" }];
  for (const more of [{}, { bookings }]) {
    const workHours = [TUE, FRI].map((date) => ({ date, start: "09:00", end: "17:00" }));
    const { text, results } = await send([plan("Rome, Italy", { forWork: true, workHours, ...more })]);
    expect(text).toMatch(/keep your bags[^]*0[89]:\d\d Check out[^]*09:00–17:00 Work/);
    expect(results).toMatch(/0[89]:\d\d Check out/);
  }
});

test("a way to an entry with no place takes its time", async () => {
  const lunch = { title: "Lunch at Yon", kind: "meal", start: "11:00", by: "taxi", travel: 20 };
  const { results } = await send([ROME, day(TUE, FIRST, lunch)]);
  expect(results).toContain("Lunch at Yon cannot start before 11:20");
});

test("those who take taxis still stroll 400 m", async () => {
  const next = { title: "Yon", start: "11:20", at: [41.9036, 12.48] };
  const { named } = await send([plan("Rome, Italy", { gettingAround: "taxi" }), day(TUE, FIRST, next)]);
  expect(named("Yon")[0].approach.mode).toBe("walk");
});

test.each([
  "At 35°C or more, stay in.",
  "If it is too hot, stay in.",
  "In a heatwave, stay in.",
  "Over 100 degrees, stay in.",
])("%s is no plan for rain, and replaces none", async (ifWet) => {
  const first = await send([
    ROME,
    edit({ days: [{ date: TUE, entries: [FIRST], ifWet: "Hot chocolate at Yon" }] }),
  ]);
  const { text } = await send([edit({ days: [{ date: TUE, ifWet }] })], first);
  expect(text).toContain("If it rains: Hot chocolate at Yon.");
  expect(text).toContain(`* ${ifWet}`);
});

describe("a road trip", () => {
  const ROAD = brief({
    origin: "Auckland, New Zealand",
    stops: [
      { place: "Rotorua, New Zealand", nights: 2 },
      { place: "Taupo, New Zealand", nights: 2 },
    ],
    departDate: MON,
    returnDate: FRI,
    oneWay: true,
    gateways: { out: "ROT" },
    travelBy: "car",
    gettingAround: "hire_car",
    drivingHours: 4,
    outline: "South by car.",
  });
  const late = edit({
    legs: [{ from: "Auckland", to: "Rotorua", by: "car", minutes: 200, leaves: "11:00" }],
  });

  test("one way ends with the drive to its airport, and has no lunch of ours on the road", async () => {
    const ride = { from: "Taupo", to: "ROT", by: "car", minutes: 70, leaves: "11:00" };
    const { rides, trip, results } = await send([ROAD, late, edit({ legs: [ride] })]);
    expect(rides.at(-1)).toMatchObject({
      start: expect.stringContaining(`${FRI}T11:00`),
      title: expect.stringContaining("Airport"),
    });
    expect(results).not.toContain("ignores");
    expect(trip.items.filter(({ onTheWay }) => onTheWay)).toEqual([]);
  });

  test("hops that break the limit on driving are told", async () => {
    const spring = (travel) => ({
      title: "Spring",
      start: "16:00",
      minutes: 45,
      at: [-38.16, 176.25],
      by: "car",
      travel,
    });
    expect((await send([ROAD, late, day(MON, spring(25))])).results).toContain("4 h 10 in the car");
    expect((await send([ROAD, late, day(MON, spring(15))])).results).not.toContain("in the car");
  });

  test("neither a tip nor a new plan fills the empty end of a written day", async () => {
    const first = await send([
      ROAD,
      day(WED, { title: "Spring", start: "08:00", minutes: 30, at: [-38.14, 176.25] }),
    ]);
    const tipped = await send([edit({ days: [{ date: THU, ifWet: "The baths" }] })], first);
    expect(tipped.trip.items).toEqual(first.trip.items);
    const legs = [{ from: "Rotorua", to: "Taupo", by: "car", minutes: 70, leaves: "11:30" }];
    const { trip } = await send([edit({ legs })], first);
    const outings = trip.items.filter(({ kind, start }) => start.startsWith(WED) && /visit|meal/.test(kind));
    expect(outings.map(({ title }) => title)).toEqual(["Spring"]);
  });
});

test("an errand that ends the trip has no ride back", async () => {
  const errand = {
    title: "Hand back the car",
    kind: "other",
    start: "12:00",
    at: [41.73, 12.28],
    by: "car",
    travel: 45,
  };
  const { text } = await send([ROME, day(FRI, errand)]);
  expect(text.slice(text.indexOf("Friday"))).toMatch(/Set out/);
  expect(text.slice(text.indexOf("Friday"))).not.toMatch(/Travel back/);
});

describe("the way to a stop", () => {
  const stops = [
    { place: "Madrid, Spain", nights: 2 },
    { place: "Seville, Spain", nights: 2, arriveBy: "plane" },
  ];
  const SPAIN = brief({ stops, departDate: MON, returnDate: FRI });
  test.each([
    [
      {
        operations: [
          { op: "add_stop", place: "Cordoba, Spain", nights: 1, after: "Madrid", length: "change" },
        ],
      },
      0,
    ],
    [{ legs: [{ from: "Madrid", to: "Seville", by: "taxi", minutes: 330 }] }, 0],
    [
      {
        operations: [
          { op: "add_stop", place: "Cadiz, Spain", nights: 1, after: "Seville", length: "change" },
        ],
      },
      1,
    ],
  ])("after %j leaves %i flights", async (change, flights) => {
    const { trip } = await send([edit(change)], await send([SPAIN]));
    expect(trip.items.filter(({ kind }) => kind === "flight")).toHaveLength(flights);
  });
});

describe("a day in port", () => {
  const port = (arrives) =>
    brief({
      stops: [
        { place: "Cartagena, Colombia", call: { by: "ship", arrives, leaves: "16:00", port: "Manga" } },
      ],
      departDate: MON,
      gettingAround: "taxi",
    });
  const fort = { title: "Zed's", start: "09:00", minutes: 60, at: [10.4225, -75.539], note: "Go early." };

  test.each(["the ship", "Manga", "Cartagena cruise terminal"])(
    "takes a ride from %s, to the first door",
    async (from) => {
      const legs = [{ from, to: "Cartagena", by: "taxi", minutes: 15, price: 60_000 }];
      const { rides, named, results, text } = await send([
        port("08:00"),
        edit({ legs, days: [{ date: MON, entries: [fort] }] }),
      ]);
      expect(results).not.toContain("warnings");
      expect(rides.map(({ price, title }) => [price.amount, title.slice(-6)])).toEqual([
        [60_000, "15 min"],
        [60_000, "15 min"],
      ]);
      expect(named("Zed's")[0].approach).toBeUndefined();
      expect([text.match(/at the latest/g).length, text.includes("where ships berth")]).toEqual([1, false]);
    },
  );

  test("lists what is in the terminal under the wait, and keeps the facts of what a later docking pushed out", async () => {
    const birds = { title: "Aviary in the terminal", start: "15:30", minutes: 15 };
    const first = await send([
      port("08:00"),
      day(MON, fort, birds, { ...fort, title: "Yon", kind: "meal", start: "11:30" }),
    ]);
    expect(first.text).toMatch(/Back at the ship[^]*15:30 Aviary/);
    const { named } = await send(
      [port("12:00"), day(MON, { title: "Yon", kind: "meal", start: "13:15" })],
      first,
    );
    expect(named("Yon")[0]).toMatchObject({ note: "Go early.", place: { lat: 10.4225 } });
  });
});

test("a pasted plan takes a model's warnings, its flights are no sights, and its days are all fed", async () => {
  const say = `Can you check this plan? Lisbon, 2 of us.
Mon 3 May: land LIS 14:30, Alfama 17:30
Tue 4 May: Belém Tower, Quinta do Zed
Wed 5 May: Oceanarium
Thu 6 May: fly out LIS 13:00`;
  const tips = [{ item: "Belém Tower", note: "Shut for works." }];
  const { text, requests, trip, results } = await send([edit({ tips })], { say });
  expect(JSON.stringify(requests[0].body)).toContain("Put your warnings");
  expect(results).toMatch(/Quinta do Zed \([^)]*not located/);
  expect(text).toMatch(/Belém Tower[^]*Shut for works/);
  expect(text).toMatch(/land LIS\n(?!\s+Getting there)[^]*\n13:00 fly out/i);
  expect(text).not.toContain("keep your bags");
  expect(trip.budget.categories.find(({ name }) => name === "Food").low).toBeGreaterThan(150);
});

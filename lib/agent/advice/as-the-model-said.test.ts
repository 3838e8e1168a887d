import { afterAll, expect, test } from "vitest";
import { task } from "@/test/scripted-model/sensible-model";
import { startScriptedModel } from "@/test/scripted-model/server";
import { senderTo } from "@/test/scripted-model/sender";

const model = await startScriptedModel();
afterAll(() => model.close());
const send = senderTo(model);

const [MON, TUE, WED, THU] = ["2027-05-03", "2027-05-04", "2027-05-05", "2027-05-06"];
const at = (place, more = {}) => ({
  name: "update_brief",
  args: { stops: [{ place }], alreadyThere: true, departDate: MON, returnDate: THU, ...more },
});
const edit = (args) => ({ name: "edit_trip", args });
const day = (date, ...entries) => edit({ days: [{ date, entries }] });
const ORSAY = { title: "Musée d'Orsay", start: "10:00" };

test("once days are written, a wish is unmet only where the model says so", async () => {
  const wishes = at("Paris, France", { interests: ["surfing"], otherWishes: ["a quiet room", "jazz"] });
  expect((await send([wishes])).trip.unmet).toHaveLength(3);
  const { trip, thread } = await send([wishes, day(TUE, ORSAY)]);
  expect(trip.unmet).toEqual([]);
  const unmet = ["Surfing: Paris has no coast."];
  expect((await send([edit({ unmet })], { thread })).trip.unmet).toEqual(unmet);
  expect((await send([edit({ unmet: [] })], { thread })).trip.unmet).toEqual([]);
});

test.each([
  ["Inis Oírr, Ireland", "Inis Oírr", [53.06, -9.53]],
  ["Gimmelwald, Switzerland", "Gimmelwald, Switzerland", [46.547, 7.893]],
  ["Kleinwalsertal, Austria", "Kleinwalsertal", [47.34, 10.17]],
  ["Portland, Maine", "Portland", [43.66, -70.26]],
  ["Ilha do Mel, Brazil", "Ilha do Mel", [-25.54, -48.3]],
])("a hotel is booked at %s, a stop of the same call", async (place, city, point) => {
  const bookings = [{ kind: "stay", title: "The Inn", city }];
  const { named } = await send([at(place, { stops: [{ place, at: point }], bookings })]);
  expect(named("The Inn")).toMatchObject([{ basis: "booked", place: { lat: expect.closeTo(point[0], 0) } }]);
});

test("a refused booking can be sent again in the same turn", async () => {
  const { requests } = await send([
    at("Paris, France", { bookings: [{ kind: "stay", title: "Inn", city: "Xqzw" }] }),
  ]);
  const tool = requests.at(-1).body.tools.find((each) => each.function.name === "update_brief");
  expect(tool.function.parameters.properties).toHaveProperty("bookings");
});

const NAP = { label: "Nap", start: "15:00", end: "17:00" };
const OUTING = [
  { title: "Boat on the Marne", start: "11:00", minutes: 45, at: [48.83, 2.6], travel: 35 },
  { title: "Lunch by the river", kind: "meal", start: "12:30", at: [48.831, 2.601] },
];
test.each([[{ atStay: true }], [{ at: [48.857, 2.356] }]])(
  "a day trip ends before the nap, and not after a dinner %j",
  async (where) => {
    const dinner = { title: "Dinner", kind: "meal", start: "20:00", ...where };
    const { text } = await send([at("Paris, France", { breaks: [NAP] }), day(TUE, ...OUTING, dinner)]);
    expect(text).toContain("~13:30–~14:05 Travel back");
    expect(text.slice(text.indexOf("Tuesday"), text.indexOf("Wednesday"))).toMatch(/nap/i);
  },
);

test("a written nap does not clash with itself", async () => {
  const nap = { title: "Siesta", kind: "other", atStay: true, start: "15:00", minutes: 120 };
  const { trip, named } = await send([at("Paris, France", { breaks: [NAP] }), day(TUE, ORSAY, nap)]);
  expect([trip.problems, named("Siesta").length]).toEqual([[], 1]);
});

test("an early train leaves time to get to the station, and no lunch is paid for", async () => {
  const brief = at("Paris, France", { origin: "Lyon, France", alreadyThere: undefined });
  const { thread, trip: before } = await send([brief, day(TUE, ORSAY)]);
  const legs = [{ from: "Paris", to: "Lyon", by: "train", minutes: 120, leaves: "07:30" }];
  const { text, trip } = await send([edit({ legs })], { thread });
  expect(text).toMatch(/06:50 Check out.*\n~07:30/);
  const food = ({ budget }) => budget.categories.find(({ name }) => name === "Food").high;
  expect(food(trip)).toBeLessThan(food(before));
});

const DRIVE = { origin: "Phoenix, Arizona", alreadyThere: undefined, gettingAround: "own_car" };
const onTheWay = ({ items }) => items.filter((item) => item.onTheWay && item.kind === "visit");
test("a drive gets no stop that a model declined, and none in place of one that it removed", async () => {
  const out = { from: "Phoenix", to: "Flagstaff" };
  const { trip, thread } = await send([
    at("Flagstaff, Arizona", DRIVE),
    edit({ tips: [{ note: "Take water." }] }),
  ]);
  const [first, ...others] = onTheWay(trip).map(({ id }) => id);
  const removed = await send([edit({ operations: [{ op: "remove", itemId: first }] })], { thread });
  expect(others).toEqual(expect.arrayContaining(onTheWay(removed.trip).map(({ id }) => id)));
  const legs = [out, { from: out.to, to: out.from }].map((leg) => ({ ...leg, via: [] }));
  expect(onTheWay((await send([at("Flagstaff, Arizona", DRIVE), edit({ legs })])).trip)).toEqual([]);
});

test("the days of travel that itinerary passes over stay empty", async () => {
  const days = [TUE, WED].map((date) => ({ date, entries: [{ title: `Stroll ${date}`, start: "10:00" }] }));
  const { thread } = await send([at("Rome, Italy"), task("itinerary", "Write")], { submit: { days } });
  const { trip } = await send([{ name: "update_brief", args: { adults: 3 } }], { thread });
  expect(trip.items.filter(({ kind }) => kind !== "stay").map(({ title }) => title)).toEqual(
    days.map(({ entries }) => entries[0].title),
  );
});

test("a must-see that code placed gives way to the written one", async () => {
  const stops = [{ place: "Tusayan, Arizona", at: [35.9736, -112.1266] }];
  const brief = at("", { stops, gettingAround: "own_car", mustSee: [{ name: "Grand Canyon" }] });
  const entries = [{ title: "Grand Canyon: the rim", start: "08:45", minutes: 75, at: [36.06, -112.11] }];
  for (const date of [TUE, WED]) {
    const { named } = await send([brief, task("itinerary", "Write")], {
      submit: { days: [{ date, entries }] },
    });
    expect(
      named("Grand Canyon")
        .filter(({ meal }) => !meal)
        .map(({ start }) => start.slice(0, 16)),
    ).toEqual([`${date}T08:45`]);
  }
});

test("a hotel is taken where the brief only says what to stay near", async () => {
  const stays = [{ stop: "Paris", name: "Hôtel Jeanne", at: [48.855, 2.363] }];
  const brief = at("", { stops: [{ place: "Paris, France", stay: "near Place des Vosges" }] });
  expect((await send([brief, task("booking", "Find")], { submit: { stays } })).text).toContain(
    "Hôtel Jeanne",
  );
});

test("cyclists go by bike", async () => {
  const entries = [ORSAY, { title: "Picnic", start: "14:00", at: [48.88, 2.383] }];
  const { named, text } = await send([
    at("Paris, France", { gettingAround: "cycling" }),
    day(TUE, ...entries),
  ]);
  expect(named("Picnic")[0].approach.mode).toBe("bike");
  expect(text).toContain("min by bike");
});

test("an entry keeps its place and length when the same call takes its day away", async () => {
  const cafe = { title: "Café Zed", start: "10:00", minutes: 35, at: [48.86, 2.34], price: 9 };
  const { thread } = await send([at("Paris, France"), day(THU, cafe)]);
  const days = [{ date: TUE, entries: [{ title: cafe.title, start: "16:00" }] }];
  const { named } = await send([edit({ operations: [{ op: "set_length", by: -1 }], days })], { thread });
  expect(named(cafe.title)).toMatchObject([
    { place: { lat: 48.86 }, end: expect.stringContaining(`${TUE}T16:35`), price: expect.anything() },
  ]);
});

test.each([
  ["Turin, Italy", { title: "Vermouth at Caffè Torino, Piazza San Carlo" }, false],
  ["Rome, Italy", { title: "Gelato near the Pantheon" }, false],
  ["Rome, Italy", { title: "Spritz on Piazza Navona", at: [41.899, 12.473] }, false],
  ["Paris, France", { title: "Cocktails overlooking the Eiffel Tower" }, false],
  ["Paris, France", { title: "Louvre, early entry" }, true],
  ["Paris, France", { title: "Guided walk through the Louvre", at: [48.861, 2.336] }, true],
])("in %s, %j is the guide's sight: %s", async (place, entry, isSight) => {
  const { named } = await send([at(place), day(WED, { ...entry, start: "11:00" })]);
  const [item] = named(entry.title);
  expect([!!item.place, !!item.note, !!item.price]).toEqual([true, isSight, isSight]);
});

test("a reply sent with a change stands only if the timetable bears it out", async () => {
  const { thread } = await send([at("Paris, France"), day(WED, ORSAY)]);
  const entries = [
    { title: "Walk", start: "10:00", minutes: 60, at: [48.86, 2.34] },
    { title: "Market", start: "11:00", minutes: 60, at: [48.866, 2.34] },
  ];
  const asks = async (args) => (await send([edit(args)], { thread })).requests.length;
  const days = [{ date: TUE, entries }];
  const market = [{ date: TUE, entries: entries.slice(1) }];
  expect(await asks({ days: market, propose: true, reply: "It would do." })).toBe(2);
  expect(await asks({ days, reply: "A walk, then the market." })).toBe(2);
  expect(await asks({ days: market, reply: "The market is at 11am." })).toBe(1);
  expect(await asks({ days: market, reply: "The market is at 15:45." })).toBe(2);
});

test("the coordinator sees a day's tips, and one that names its own weather is not put down to rain", async () => {
  const days = [{ date: WED, entries: [ORSAY], ifWet: "Snow or ice: stay in." }];
  const { thread, text } = await send([at("Paris, France"), edit({ days })]);
  expect(text).toContain("* Snow or ice: stay in.");
  expect(text).not.toContain("Driving:");
  const { requests } = await send([edit({ tips: [{ note: "Hello." }] })], { thread });
  expect(requests[0].body.messages[0].content).toContain("Snow or ice: stay in.");
});

import { expect, test } from "vitest";
import { isOuting } from "@/lib/trip/items";
import { afterPlanning } from "@/test/talk";

const lisbon = await afterPlanning("Lisbon 3-10 May from Berlin, 2 adults");
const reunion = await afterPlanning(
  "I'm in London, Priya is coming from Edinburgh and Tom and Jo from Madrid. We're meeting in Prague 4-7 June.",
);
const startsOf = (trip, title) =>
  trip?.items.filter((item) => item.title === title).map(({ start }) => start.slice(5, 16));

test.each([
  ["Four adults (two couples) from Leeds to Porto 3-7 May", 4, "Leeds", []],
  ["2 adults and two couples, Porto 3-7 May from Leeds", 6, "Leeds", []],
  [
    "Rome 3-7 May. I fly from Oslo, my brother from Paris and two friends from Berlin.",
    4,
    "Oslo",
    ["Paris", "Berlin"],
  ],
  ["Road trip Seattle to Portland 3-8 May. Three of us flying in from Dublin.", 3, "Dublin", []],
  ["Three of us coming from Glasgow, Rome 3-7 May", 3, "Glasgow", []],
  ["Rome 3-7 May from Berlin, 5 adults. Two of us are coming from Paris.", 5, "Berlin", ["Paris"]],
])("counts the party of: %s", async (message, adults, origin, homes) => {
  const { brief, trip } = await afterPlanning(message);
  expect([brief?.adults, brief?.origin?.name]).toEqual([adults, origin]);
  expect(brief?.joiners?.map(({ from }) => from.name) ?? []).toEqual(homes);
  expect(trip).toBeDefined();
});

test.each([
  ["It's just the two of us now", 2, []],
  ["We're all flying from London now", 4, []],
  ["There are 5 of us: 2 from London, 2 from Oslo and 1 from Paris.", 5, ["Oslo", "Paris"]],
])("restates the party: %s", async (message, adults, homes) => {
  const { brief } = await reunion.say(message);
  expect([brief?.adults, brief?.joiners?.map(({ from }) => from.name) ?? []]).toEqual([adults, homes]);
});

test("a joiner's late flight is theirs alone, and the writer's is the writer's", async () => {
  const { brief, trip } = await reunion.say("The flight from Edinburgh lands at 6pm on Friday.");
  expect(brief?.origin?.name).toBe("London");
  expect(trip?.items.find(({ id }) => id === "joiner:1:out")?.end).toContain("06-04T18:00");
  const own = await reunion.say("Our flight is delayed by 2 hours");
  expect(own.brief?.delays?.[0]?.itemId).toMatch(/^leg:/);
});

test.each([
  "Thursday I must be done by 2pm, all the remaining days can run late",
  "On Thursday we all have to be back by 2pm, the other days are wide open",
  "The 2pm finish is only for Thursday. On the other days I want full days, including dinner.",
])("limits one day: %s", async (message) => {
  const { brief, reply } = await lisbon.say(message);
  expect([brief?.dayEnd, brief?.dayLimits]).toEqual([undefined, [{ date: "2027-05-06", end: "14:00" }]]);
  expect(reply).not.toContain("I did not");
});

test("the days of lessons are not the trip's", async () => {
  const { brief, trip } = await lisbon.say("My son has tennis lessons from Tuesday to Thursday at 10am");
  expect(brief?.returnDate).toBe("2027-05-10");
  expect(startsOf(trip, "Tennis lessons")).toEqual(["05-04T10:00", "05-05T10:00", "05-06T10:00"]);
});

test("days off are full days at the stop", async () => {
  expect((await lisbon.say("can we have a rest day in the middle")).brief?.freeDays).toEqual(["2027-05-07"]);
  const ski = await afterPlanning("Ski week in Zermatt 6-13 March from London. No skiing on the first day.");
  expect(ski.brief?.freeDays).toEqual(["2027-03-07"]);
  const { brief, trip } = await ski.say("We need ski lessons Monday to Wednesday");
  expect(brief?.notes?.map(({ date }) => date)).toEqual(["2027-03-08", "2027-03-09", "2027-03-10"]);
  expect(trip?.items.map(({ id }) => id)).toEqual(ski.trip?.items.map(({ id }) => id));
});

test.each(["Add Miradouro de Santa Catarina on Friday", "add miradouro da graca on friday"])(
  "a name that shares a word with a known sight is another: %s",
  async (message) => {
    const { trip } = await lisbon.say(message);
    const added = trip?.items.find(({ title }) => /catarina|graca/i.test(title));
    expect(added?.start).toContain("2027-05-07");
  },
);

test("no day has more sights than were asked for", async () => {
  const { trip } = await lisbon.say("Max two sights a day.");
  const visits = trip?.items.filter((item) => isOuting(item) && item.kind === "visit") ?? [];
  const counts = trip?.days?.map(({ date }) => visits.filter(({ start }) => start.startsWith(date)).length);
  expect(Math.max(...(counts ?? []))).toBe(2);
});

test("whether it is doable gets a verdict", async () => {
  expect((await lisbon.say("Is this doable?")).reply).toMatch(/^It can be done/);
  const pasted =
    "Florence\nDay 1 (Sun 10 Oct): Santa Croce\nDay 2 (Mon 11 Oct): 9am Uffizi, Accademia\nIs it too much?";
  expect((await (await afterPlanning("hello")).say(pasted)).reply).toContain("does not work as it stands");
});

test("wildlife is a taste, and no missing sight", async () => {
  const { brief } = await afterPlanning(
    "Masai Mara 14-20 August from Toronto. We want to see the migration.",
  );
  expect(brief?.mustSee).toBeUndefined();
});

import { expect, test } from "vitest";
import { distanceKm } from "@/lib/trip/basics/geo";
import { minutesBetween } from "@/lib/trip/basics/time";
import { MemoryThread } from "@/test/memory-thread";
import { mockProvidersForEachTest } from "@/test/mock-providers/fixture";
import { transitous } from "@/test/mock-providers/transitous";

const mock = mockProvidersForEachTest();
const sentTo = (name) => mock().requests.filter(({ service }) => service === name);
const DRIVE = "Drive from Madrid to Seville 12-16 March";
const TRAIN = "Paris to Lyon by train 12-16 March";
const withTrains = () => ({ TRANSITOUS_URL: mock().transitousUrl, CONTACT: "ops@example.com" });

async function legsOf(request, env) {
  const thread = new MemoryThread({ ...mock().env, ...env });
  await thread.say(request);
  return thread.state.trip.items.filter(({ kind }) => kind === "ground");
}

test("drives take the road's time, from one request with rounded positions", async () => {
  const legs = await legsOf(DRIVE);
  for (const { source } of legs) expect(source).toContain("OSRM");
  for (const date of ["2027-03-12", "2027-03-16"]) {
    const parts = legs.filter(({ start }) => start.startsWith(date));
    const minutes = parts.reduce((sum, { start, end }) => sum + minutesBetween(start, end), 0);
    // The mock's roads take a minute for each straight kilometre, and stops on the way add a little.
    const detour = minutes - distanceKm(parts[0].from, parts.at(-1).to);
    expect([detour > -8, detour < 50]).toEqual([true, true]);
  }
  expect(sentTo("osrm").map(({ path }) => path)).toEqual([
    expect.stringMatching(/driving\/(-\d\.\d\d,\d\d\.\d\d;?)+$/),
  ]);
});

const farFromRoads = {
  code: "Ok",
  durations: [[600]],
  sources: [{ distance: 40_000 }],
  destinations: [{ distance: 1 }],
};
test.each(["error", "empty", { body: farFromRoads }])(
  "after %j from OSRM a drive stays an estimate",
  async (behaviour) => {
    mock().behave("osrm", behaviour);
    expect((await legsOf(DRIVE))[0].source).toContain("Estimated from the distance");
  },
);

test("with Transitous on, a leg by rail is a train of the timetable", async () => {
  const legs = await legsOf(TRAIN, withTrains());
  expect(legs).toHaveLength(2);
  for (const { start, end, title, note, source } of legs) {
    expect([start.slice(14, 16), minutesBetween(start, end)]).toEqual(["07", 133]);
    expect(note).toMatch(/ZZ 1\d\d from Example Central, to Sample Junction/);
    expect(title).not.toContain("about");
    expect(source).toContain("Transitous");
  }
  expect(sentTo("transitous")[0].headers["user-agent"]).toContain("ops@example.com");
});

test("a train that Transitous only repeats from a lapsed timetable is not shown as real", async () => {
  const query = new URLSearchParams({
    fromPlace: "48.86,2.35",
    toPlace: "45.76,4.83",
    time: "2027-03-12T04:00:00Z",
    searchWindow: "64800",
  });
  const { body } = transitous.answer({ query });
  mock().behave("transitous", { body });
  expect((await legsOf(TRAIN, withTrains()))[0].source).toContain("Transitous");

  for (const { legs } of body.itineraries) legs[1].loopedCalendarSince = "2026-12-12T00:00:00Z";
  mock().behave("transitous", { body });
  expect((await legsOf(TRAIN, withTrains()))[0].source).toContain("not a timetable");
});

test("Transitous is not asked by default, nor without a contact", async () => {
  await legsOf(TRAIN, { CONTACT: "ops@example.com" });
  const [leg] = await legsOf(TRAIN, { TRANSITOUS_URL: mock().transitousUrl });
  expect(leg.source).toContain("not a timetable");
  expect(sentTo("transitous")).toEqual([]);
});

test("offline, no provider is sent anything", async () => {
  for (const request of [DRIVE, TRAIN]) await legsOf(request, { ...withTrains(), OFFLINE: "1" });
  expect(mock().requests).toEqual([]);
});

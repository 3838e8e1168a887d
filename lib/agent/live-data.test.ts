import { afterAll, afterEach, expect, test, vi } from "vitest";
import { partsOf, toolCallsOf } from "@/lib/transcript/select";
import { MemoryThread } from "@/test/memory-thread";
import { startMockProviders } from "@/test/mock-providers/server";

const providers = await startMockProviders({ today: "2027-01-02" });
afterAll(() => providers.close());
afterEach(() => providers.behave("all", "normal"));

const REQUEST = "Dallas to Springfield, Illinois, 5-8 January, my secret is safe";
const of = (trip, wanted) => trip.items.filter(({ kind }) => kind === wanted);

test("the trip is published before any provider is asked, and filled in within the same run", async () => {
  const thread = new MemoryThread({ ...providers.env, DUFFEL_ACCESS_TOKEN: "duffel_test_x" });
  const { events } = await thread.say(REQUEST);
  const first = events.findIndex(({ snapshot }) => snapshot?.trip);
  const { trip } = thread.state;

  expect(first).toBeLessThan(events.findIndex(({ toolCallName }) => toolCallName?.startsWith("fetch_")));
  expect(JSON.stringify(events[first].snapshot.trip)).not.toContain("Wikivoyage");
  expect(of(trip, "visit")[0].source).toContain("Wikivoyage");
  expect(trip.days[1].weather.basis).toBe("forecast");
  expect(of(trip, "flight")[0]).toMatchObject({ basis: "offer", testOffer: true });
  expect(JSON.stringify(providers.requests)).not.toContain("secret");
});

test("outside the guide, meals and the stay name places from Wikivoyage", async () => {
  const thread = new MemoryThread(providers.env);
  await thread.say(REQUEST);
  const { trip } = thread.state;
  expect(of(trip, "meal").find(({ title }) => title.endsWith(": Corner Diner")).source).toContain(
    "Wikivoyage",
  );
  expect(of(trip, "stay")[0].note).toContain("Wikivoyage lists Railsplitter Inn.");
  expect((await thread.say("Where should we eat?")).reply).toMatch(
    /Sprout Vegan Kitchen \(vegan\)[^]*Wikivoyage/,
  );
});

test("a direct edit keeps the live sights, with no request of its own", async () => {
  const thread = new MemoryThread(providers.env);
  await thread.say(REQUEST);
  const asked = providers.requests.length;
  thread.edit({ op: "update_brief", changes: { departDate: "2027-02-02", returnDate: "2027-02-05" } });

  expect(of(thread.state.trip, "visit")).not.toEqual([]);
  expect(providers.requests).toHaveLength(asked);
});

test("where providers fail, the trip stands and the card says what was used instead", async () => {
  await providers.behave("all", "error");
  const thread = new MemoryThread(providers.env);
  const { cards, turn } = await thread.say("Oslo to Lisbon 5-8 January");
  const notes = toolCallsOf(turn, cards[0].id).flatMap(({ result }) => JSON.parse(result).notes ?? []);

  expect(cards.map(({ status }) => status)).toEqual(["complete", "complete", "complete"]);
  expect(notes.join(" ")).toMatch(
    /The rates of .* are used instead.*typical weather for Lisbon is used instead/,
  );
  expect(thread.state.trip.days[1].weather.basis).toBe("typical");
});

test("an offer that has expired goes back to an estimate at the next revision", async () => {
  const thread = new MemoryThread({ ...providers.env, DUFFEL_ACCESS_TOKEN: "duffel_live_x" });
  await thread.say(REQUEST);
  expect(of(thread.state.trip, "flight")[0].basis).toBe("offer");

  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 3_600_000);
  thread.edit({ op: "update_brief", changes: { pace: "relaxed" } });
  clock.mockRestore();
  expect(of(thread.state.trip, "flight")[0]).not.toHaveProperty("flightNumber");
});

test("a card shows each finding once, as it stands after the live data, and the budget's range has no cents", async () => {
  const thread = new MemoryThread({ ...providers.env, DUFFEL_ACCESS_TOKEN: "duffel_test_x" });
  const { turn, cards } = await thread.say(REQUEST);
  const shown = partsOf(turn, cards[0].id).filter(({ name }) => name === "find_sights");

  expect(shown.map(({ result }) => JSON.parse(result).stops[0].known > 0)).toEqual([true]);
  expect(Object.values(thread.state.trip.budget.total).filter(Number.isInteger)).toHaveLength(2);
});

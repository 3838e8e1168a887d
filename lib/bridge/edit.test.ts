import { expect, test } from "vitest";
import { MemoryThread } from "@/test/memory-thread";
import { readWithStockClient } from "@/test/stock-client";

async function planned(request = "Oslo to Lisbon 12-16 March, 2 adults") {
  const thread = new MemoryThread();
  await thread.say(request);
  return thread;
}
const visits = ({ state }) => state.trip.items.filter(({ kind }) => kind === "visit");

test("a direct edit is seen by the next run, and undo goes back through edits and runs alike", async () => {
  const thread = await planned();
  const first = thread.state;
  const [removed] = visits(thread);
  thread.edit({ op: "remove", itemId: removed.id });
  const second = thread.state;
  await thread.say("make it 3 adults");

  expect(thread.state.brief.adults).toBe(3);
  expect(visits(thread).map(({ id }) => id)).not.toContain(removed.id);
  await thread.say("undo");
  expect(thread.state).toEqual(second);
  thread.edit({ op: "undo" });
  expect(thread.state).toEqual(first);
  expect(() => thread.edit({ op: "undo" })).toThrow("There is no change to undo.");
  await readWithStockClient(thread.events);
});

test("a whole trip can be planned by edits alone, a field at a time", async () => {
  const { brief, trip } = (await planned()).state;
  const thread = new MemoryThread();
  thread.edit({ op: "update_brief", changes: { stops: brief.stops } });
  expect(thread.state).toMatchObject({ question: { text: expect.any(String) } });

  thread.edit({ op: "update_brief", changes: brief });
  expect(thread.state.trip.items).toEqual(trip.items);
  expect(thread.state.question).toBeUndefined();
});

test("an edit that would leave the trip without a sound brief is refused, and nothing changes", async () => {
  const thread = await planned();
  const before = thread.log.length;
  expect(() => thread.edit({ op: "update_brief", changes: { returnDate: "2027-03-01" } })).toThrow(/before/);
  expect(() => thread.edit({ op: "update_brief", changes: { stops: [] } })).toThrow(/at least one stop/);
  expect(thread.log).toHaveLength(before);
});

test("a trip that is under way can still be changed", async () => {
  const thread = await planned();
  const flights = () =>
    thread.state.trip.items.filter(({ kind }) => kind === "flight").map(({ start }) => start);
  const before = flights();
  await thread.say("make it 3 adults", {
    forwardedProps: { now: "2027-03-14T10:00:00+00:00[Europe/Lisbon]" },
  });

  expect(thread.state.brief.adults).toBe(3);
  expect(thread.state.question).toBeUndefined();
  expect(flights()).toEqual(before);
});

test("a trip that has reached its size can shrink, and cannot grow", async () => {
  const thread = await planned();
  const { state } = thread;
  const items = state.trip.items.map((item) => ({ ...item, reference: "x".repeat(100_000) }));
  thread.log.push({
    event: { type: "STATE_SNAPSHOT", snapshot: { ...state, trip: { ...state.trip, items } } },
  });

  expect(() => thread.edit({ op: "pin", itemId: visits(thread)[0].id, pinned: true })).toThrow(
    "as much as one can",
  );
  thread.edit({ op: "remove", itemId: visits(thread)[0].id });
  expect(thread.state.trip.items).toHaveLength(items.length - 1);
});

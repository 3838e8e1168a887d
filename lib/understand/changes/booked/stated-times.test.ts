import { expect, test } from "vitest";
import { MemoryThread } from "@/test/memory-thread";

async function after(...messages) {
  const thread = new MemoryThread();
  for (const message of messages) await thread.say(message);
  return thread.state;
}

const flightsOf = ({ brief }) =>
  brief.bookings
    .filter(({ kind }) => kind === "flight")
    .map(({ id, start, end }) => [id, (start ?? end).slice(5, 16)]);

test("flights told by day and hour keep their times", async () => {
  const state = await after(
    "Work is sending me to San Francisco March 2-5. I land Tuesday 11am and fly out Friday 1pm.",
    "Chicago",
  );
  expect(flightsOf(state)).toEqual([
    ["flight-out", "03-02T11:00"],
    ["flight-home", "03-05T13:00"],
  ]);
});

test.each([
  ["2-5", "flight-home"],
  ["5-8", "flight-out"],
])("flying out on Friday of %s March is the %s", async (dates, id) => {
  expect(flightsOf(await after(`Rome ${dates} March from London`, "I fly out Friday 1pm"))).toEqual([
    [id, "03-05T13:00"],
  ]);
});

test("a day that is only asked about does not start a work trip", async () => {
  const { brief } = await after(
    "I'm attending a conference in Vienna 15-17 June. I arrive Monday 14th at 2pm and fly home Friday 18th at 7pm. What can I fit in the evenings and on Friday?",
    "Dublin",
  );
  expect([brief.departDate, brief.returnDate]).toEqual(["2027-06-14", "2027-06-18"]);
});

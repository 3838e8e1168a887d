import { expect, test } from "vitest";
import { MemoryThread } from "@/test/memory-thread";

test.each([
  "land 9:30 from London",
  "Arrive from New York at 8am",
  "flight from Paris lands 10:00",
  "arrive in Cape Town from Dubai 9am",
  "fly in from Nairobi to Cape Town",
])("%s does not make a stop of where it comes from", async (arrival) => {
  const thread = new MemoryThread();
  await thread.say(
    `Check my plan: Cape Town\nSat 6 March: ${arrival}, 15:00 Table Mountain\nSun 7 March: Cape Point, Kirstenbosch`,
  );
  expect(thread.state.brief.stops.map(({ place }) => place.name)).toEqual(["Cape Town"]);
});

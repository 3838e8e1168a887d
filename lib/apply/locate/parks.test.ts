import { expect, it } from "vitest";
import { MemoryThread } from "@/test/memory-thread";

it("adds a park that the atlas has at the stop itself", async () => {
  const thread = new MemoryThread();
  await thread.say("Moab for 4 nights from 10 May, from Denver");
  const { reply } = await thread.say("Add Canyonlands");
  expect(reply).not.toContain("already");
  expect(thread.state.trip?.items.some(({ title }) => title.includes("Canyonlands"))).toBe(true);
});

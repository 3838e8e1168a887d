import { expect, test } from "vitest";
import { MemoryThread } from "@/test/memory-thread";

test.each([
  ["max 6 hours flight, budget 100 euros", "a larger budget", "longer flight"],
  ["max 1 hour flight, budget 9000 euros", "a longer flight", "larger budget"],
])("when no place fits “%s”, the reply asks for %s", async (limits, cause, other) => {
  const { reply } = await new MemoryThread().say(`Somewhere warm from Oslo 12-19 March, 2 adults, ${limits}`);
  expect(reply).toContain(`Allow ${cause}`);
  expect(reply).not.toContain(other);
});

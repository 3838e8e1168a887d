import { setImmediate } from "node:timers/promises";
import { expect, it } from "vitest";
import { streamOf } from "./stream";

it("asks for no more than a chunk ahead of its reader, and lets go when the reader does", async () => {
  let [made, closed] = [0, false];
  async function* endless() {
    try {
      for (;;) yield String(++made);
    } finally {
      closed = true;
    }
  }
  const reader = streamOf(endless()).getReader();
  for (let read = 0; read < 5; read++) await reader.read();
  await setImmediate();
  expect(made).toBe(5);
  await reader.cancel();
  await setImmediate();
  expect(closed).toBe(true);
});

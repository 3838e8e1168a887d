import { setImmediate } from "node:timers/promises";
import { afterEach, expect, it, vi } from "vitest";
import { takeTurn } from "./turns";

afterEach(() => vi.useRealTimers());

it("lets another visitor past a burst", async () => {
  const served = [];
  async function serve(who) {
    const endTurn = await takeTurn(who);
    await setImmediate();
    served.push(who);
    endTurn();
  }
  await Promise.all([...Array(20).fill("ann"), "ben"].map(serve));
  expect([served.indexOf("ben"), served.length]).toEqual([2, 21]);
});

it("does not leave a visitor waiting behind requests that hang", async () => {
  vi.useFakeTimers();
  const began = vi.fn();
  for (const _ of [1, 2, 3]) void takeTurn("cy").then(began);
  await vi.advanceTimersByTimeAsync(2900);
  expect(began).toHaveBeenCalledTimes(2);
  await vi.advanceTimersByTimeAsync(200);
  expect(began).toHaveBeenCalledTimes(3);
});

import { setImmediate } from "node:timers/promises";
import { afterEach, expect, it, vi } from "vitest";
import { inTurn, limitReads } from "./rate";

afterEach(() => vi.useRealTimers());

it("refuses one reader past a rate, until its minute is over", () => {
  vi.useFakeTimers();
  for (let view = 0; view < 60; view++) limitReads("sharedPages", "home");
  vi.advanceTimersByTime(20_000);
  expect(() => limitReads("sharedPages", "home")).toThrow(/60 shared trips .* try again in 40 s/);
  limitReads("sharedPages", "work");
  vi.advanceTimersByTime(40_000);
  limitReads("sharedPages", "home");
});

it("lets another visitor past a burst, and goes on after a failure", async () => {
  const finished = [];
  async function work(who) {
    await setImmediate();
    if (finished.push(who) === 1) throw new Error("The first fails");
  }
  await Promise.allSettled([...Array(20).fill("ann"), "ben"].map((who) => inTurn(who, () => work(who))));
  expect([finished.indexOf("ben"), finished.length]).toEqual([2, 21]);
});

it("does not leave a visitor waiting behind requests that hang", async () => {
  for (const _ of [1, 2]) void inTurn("cy", () => new Promise(() => {}));
  expect(await inTurn("cy", () => "answered")).toBe("answered");
});

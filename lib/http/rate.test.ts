import { afterEach, expect, it, vi } from "vitest";
import { limitReads } from "./rate";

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

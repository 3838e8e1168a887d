import { afterEach, expect, test, vi } from "vitest";
import { briefFor, context } from "@/test/trips/briefs";
import { planning, planTrip } from "./schedule/plan-trip";
import { finishInTurns } from "./steps";

afterEach(() => vi.restoreAllMocks());

test("a slow plan lets other work in, and two that take turns come out as they would alone", async () => {
  let clock = 0;
  vi.spyOn(performance, "now").mockImplementation(() => (clock += 15));
  const briefs = [["Rome", "Florence"], ["Rome"]].map((stops) => briefFor(stops, "2027-04-14", "2027-04-21"));
  const finished = [];
  setImmediate(() => finished.push("other work"));
  const trips = await Promise.all(
    briefs.map((brief) => finishInTurns(planning(brief, context)).finally(() => finished.push("plan"))),
  );
  expect(finished).toEqual(["other work", "plan", "plan"]);
  expect(trips).toEqual(briefs.map((brief) => planTrip(brief, context)));
});

import { expect, test, vi } from "vitest";
import { planTrip } from "@/lib/schedule/plan-trip";
import { briefFor, context, placeNamed } from "@/test/trips/briefs";
import { sharedView } from "./shared-view";

const seen = vi.hoisted(() => ({ turns: 0, atSteps: [] }));
vi.mock("@/lib/schedule/route/hops", async (original) => {
  const { hopsOf, ...rest } = await original();
  return {
    ...rest,
    *hopsOf(...given) {
      seen.atSteps.push(seen.turns);
      const hops = yield* hopsOf(...given);
      seen.atSteps.push(seen.turns);
      return hops;
    },
  };
});

test("other work gets a turn while a shared page's route is planned", async () => {
  const brief = briefFor(["Lisbon", "Porto"], "2027-03-12", "2027-03-16", { origin: placeNamed("Oslo") });
  const trip = planTrip(brief, context);
  let clock = 0;
  const slow = vi.spyOn(performance, "now").mockImplementation(() => (clock += 100));
  let next;
  const turn = () => (next = setImmediate(() => (seen.turns++, turn())));
  turn();
  await sharedView({ brief, trip });
  clearImmediate(next);
  slow.mockRestore();
  expect(seen.atSteps.at(-1)).toBeGreaterThan(seen.atSteps.at(-2));
});

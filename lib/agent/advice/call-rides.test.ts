import { afterAll, expect, test } from "vitest";
import { senderTo } from "@/test/scripted-model/sender";
import { startScriptedModel } from "@/test/scripted-model/server";

const model = await startScriptedModel();
afterAll(() => model.close());
const send = senderTo(model);

test.each([
  ["Panama City, Panama", "plane", "PTY"],
  ["Lisbon", "ship", "the ship"],
])("in %s the ride in and the ride back keep their own minutes", async (place, by, end) => {
  const stops = [{ place, call: { by, arrives: "08:00", leaves: "19:00" } }];
  const [town] = place.split(",");
  const leg = (from, to, minutes) => ({
    name: "edit_trip",
    args: { legs: [{ from, to, minutes, by: "taxi" }] },
  });
  const first = await send([
    { name: "update_brief", args: { stops, departDate: "2027-05-04" } },
    leg(town, end, 55),
  ]);
  const { rides, results } = await send([leg(end, town, 35)], first);
  expect(
    rides.map((ride) => (Date.parse(ride.end.slice(0, 16)) - Date.parse(ride.start.slice(0, 16))) / 60_000),
  ).toEqual([35, 55]);
  expect(rides[1].start).toBe(first.rides[1].start);
  expect(results).not.toContain("ignores");
});

import { afterAll, expect, test } from "vitest";
import { plan } from "@/test/scripted-model/calls";
import { senderTo } from "@/test/scripted-model/sender";
import { startScriptedModel } from "@/test/scripted-model/server";

const model = await startScriptedModel();
afterAll(() => model.close());
const send = senderTo(model);

test.each([
  ["Cradle Mountain", "Cradle Mountain", [-41.655, 145.96], true],
  ["Zermatt", "Zermatt", [46.02, 7.75], true],
  ["Rome, Italy", "Colosseum", [41.8902, 12.4922], true],
  ["Rome, Italy", "Colosseum", [41.91, 12.47], false],
])("in %s, %s with an entry at %j is met: %s", async (place, name, at, isMet) => {
  const entry = { title: "Zed's guided hour", start: "10:00", at };
  const days = ["03", "04", "05", "06", "07"].map((date) => ({
    date: `2027-05-${date}`,
    entries: date === "05" ? [entry] : [],
  }));
  const first = await send([plan(place, { mustSee: [{ name }] })]);
  const { trip, named } = await send([{ name: "edit_trip", args: { days, force: true } }], first);
  expect(named("Zed")).toHaveLength(1);
  const told = [...trip.problems.map(({ message }) => message), ...(trip.unmet ?? [])];
  expect(told.some((line) => line.includes(name) && /must-see|not fit/.test(line))).toBe(!isMet);
});

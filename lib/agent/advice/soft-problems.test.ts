import { afterAll, expect, test } from "vitest";
import { day, plan } from "@/test/scripted-model/calls";
import { senderTo } from "@/test/scripted-model/sender";
import { startScriptedModel } from "@/test/scripted-model/server";

const model = await startScriptedModel();
afterAll(() => model.close());
const send = senderTo(model);

test("a park after dark goes in, with its caution", async () => {
  const { named, trip, results } = await send([
    plan("Chicago", { departDate: "2027-01-18", returnDate: "2027-01-22" }),
    day([], {
      days: [{ date: "2027-01-20", entries: [{ title: "Millennium Park", start: "17:20", minutes: 60 }] }],
    }),
  ]);
  expect(named("Millennium Park").map(({ start }) => start.slice(0, 16))).toEqual(["2027-01-20T17:20"]);
  expect(trip.problems.map(({ code }) => code)).toContain("problem.dark");
  expect(results).not.toContain('"applied":false');
});

test("a call that is held back changes nothing, and warns of nothing that did not happen", async () => {
  const first = await send([plan("Paris, France")]);
  const days = [{ date: "2027-05-04", note: "Art all day.", entries: [{ title: "Louvre", start: "10:00" }] }];
  const { results, brief } = await send([day([], { days })], first);
  expect(results).toContain('"applied":false');
  expect(results).not.toMatch(/"applied":true|warnings/);
  expect(brief).toEqual(first.brief);
});

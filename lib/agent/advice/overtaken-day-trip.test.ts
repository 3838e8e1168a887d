import { afterAll, expect, test } from "vitest";
import { day, plan } from "@/test/scripted-model/calls";
import { senderTo } from "@/test/scripted-model/sender";
import { startScriptedModel } from "@/test/scripted-model/server";

const model = await startScriptedModel();
afterAll(() => model.close());
const send = senderTo(model);

test("a day trip is not kept on what has become a day of changing stops", async () => {
  const stops = (nights) => [
    { place: "Florence, Italy", nights },
    { place: "Rome, Italy", nights: 4 - nights },
  ];
  const far = { title: "Winery", start: "15:00", minutes: 120, at: [41.81, 12.68], by: "taxi", travel: 40 };
  const first = await send([plan("", { stops: stops(1) }), day([far])]);
  const { named } = await send([plan("", { stops: stops(2) })], first);
  const onWednesday = (items) => items.filter(({ start }) => start.startsWith("2027-05-05")).length;
  expect([first.named("Winery"), named("Winery")].map(onWednesday)).toEqual([1, 0]);
});

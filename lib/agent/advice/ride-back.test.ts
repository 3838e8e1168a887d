import { afterAll, expect, test } from "vitest";
import { day, plan } from "@/test/scripted-model/calls";
import { senderTo } from "@/test/scripted-model/sender";
import { startScriptedModel } from "@/test/scripted-model/server";

const model = await startScriptedModel();
afterAll(() => model.close());
const send = senderTo(model);

test.each(["car", "train"])("a day trip by %s comes back so, though the evening is by taxi", async (by) => {
  const far = { title: "Winery", start: "10:00", minutes: 120, at: [41.81, 12.68], by, travel: 45 };
  const inTown = { title: "Zed's", start: "17:00", at: [41.9, 12.48], by: "taxi" };
  const { text } = await send([plan("Rome, Italy"), day([far, inTown])]);
  expect(text).toContain(`Travel back · 45 min by ${by}`);
});

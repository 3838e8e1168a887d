import { afterAll, expect, test } from "vitest";
import { day, plan } from "@/test/scripted-model/calls";
import { senderTo } from "@/test/scripted-model/sender";
import { startScriptedModel } from "@/test/scripted-model/server";

const model = await startScriptedModel();
afterAll(() => model.close());
const send = senderTo(model);

test("an entry's price comes before the way there", async () => {
  const entry = { title: "Zed's", start: "10:00", at: [41.91, 12.48], by: "taxi", travel: 9, price: 46 };
  const { text } = await send([plan("Rome, Italy"), day([entry])]);
  expect(text).toMatch(/€46.* · Getting there: 9 min by taxi\n/);
});

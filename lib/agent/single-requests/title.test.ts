import { expect, test } from "vitest";
import { readSettings } from "@/lib/settings";
import { MemoryThread } from "@/test/memory-thread";
import { startScriptedModel } from "@/test/scripted-model/server";
import { chooseModel } from "../model/choose-model";
import { askForTitle, titleFromBrief } from "./title";

test("a title is made from the brief, or from the message while there is no destination", async () => {
  const thread = new MemoryThread();
  await thread.say("Oslo to Lisbon 12-16 March");

  expect(titleFromBrief(thread.state)).toMatch(/^Oslo to Lisbon, 12\s?–\s?16 Mar$/);
  expect(titleFromBrief({}, " Any\nideas?\0")).toBe("Any ideas?");
  expect(Array.from(titleFromBrief({}, "🌍".repeat(200)))).toHaveLength(80);
});

test("a model's title is its first line, without quotes or reasoning", async () => {
  const model = await startScriptedModel({
    script: () => ({ reasoning: "Hmm.", text: '"Spring in Lisbon"\nI hope that helps.' }),
  });
  const title = await askForTitle(
    "Lisbon",
    await chooseModel(readSettings(model.env), new MemoryThread()),
    new AbortController().signal,
  );
  await model.close();
  expect(title).toBe("Spring in Lisbon");
});

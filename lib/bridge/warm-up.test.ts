import { expect, test } from "vitest";
import { readSettings } from "@/lib/settings";
import { startScriptedModel } from "@/test/scripted-model/server";
import { warmUp } from "./warm-up";

test("a warm-up plans a whole trip, and asks no model or backend", async () => {
  const model = await startScriptedModel();
  for (const environment of [{}, model.env, { AGENT_URL: model.env.OPENAI_BASE_URL }]) {
    const state = await warmUp(readSettings(environment));
    expect(state).toMatchObject({
      brief: { stops: [{ place: { name: "Lisbon" } }] },
      trip: { items: expect.arrayContaining([expect.objectContaining({ kind: "visit" })]) },
    });
  }
  expect(model.requests).toEqual([]);
  await model.close();
});

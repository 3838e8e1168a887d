import { afterAll, expect, test } from "vitest";
import { MemoryThread } from "@/test/memory-thread";
import { startScriptedModel } from "@/test/scripted-model/server";

const model = await startScriptedModel();
afterAll(() => model.close());

async function modelAnswers(message, args) {
  const thread = new MemoryThread(model.env);
  await thread.say("Oslo to Lisbon 12-16 March, 2 adults", { forwardedProps: { planner: "built-in" } });
  model.script = ({ from, results }) =>
    from === "coordinator" && results.length === 0 ? { calls: [{ name: "update_brief", args }] } : undefined;
  await thread.say(message);
  return thread.state;
}

test.each([
  ["What will the weather be like?", { returnDate: "2027-03-20" }, "the stops or the dates"],
  ["We are 3 adults now", { adults: 3, origin: "Bergen" }, "where you leave from"],
  ["a relaxed pace please", { pace: "relaxed", adults: 1 }, "who is going"],
])("after %j, a model's change of %j is only proposed", async (message, args, what) => {
  const { brief, question } = await modelAnswers(message, args);
  expect([brief.origin.name, brief.returnDate, brief.adults]).toEqual(["Oslo", "2027-03-16", 2]);
  expect(question.text).toContain(what);
});

test.each(["Come back on 17 March instead", "帰りは3月17日にしてください"])(
  "after %j, a model's change of the dates is made at once",
  async (message) =>
    expect((await modelAnswers(message, { returnDate: "2027-03-17" })).brief.returnDate).toBe("2027-03-17"),
);

import { afterAll, expect, test } from "vitest";
import { startScriptedModel } from "@/test/scripted-model/server";
import { converse } from "./converse";

const model = await startScriptedModel();
afterAll(() => model.close());

async function verdictsOf(script) {
  model.script = script;
  const verdicts = [];
  for await (const { verdict, account } of converse(model.env))
    verdicts.push(verdict === "FAIL" ? account : verdict);
  return verdicts;
}

test.each([
  ["only talks", { text: "What a lovely idea." }],
  ["says nothing", { text: "" }],
  ["never finishes a call", { calls: [{ name: "update_brief", args: '{"adults' }], ending: "length" }],
  ["calls a tool that does not exist, for ever", { calls: [{ name: "book_it", args: "{" }] }],
])("with a model that %s, every run ends and the built-in planner takes over", async (_, reply) => {
  expect(await verdictsOf(() => reply)).toEqual(["weak", "weak", "weak", "weak"]);
});

test("a change that nobody asked for is held back, and counts as weak", async () => {
  const calls = [{ name: "update_brief", args: { adults: 3, origin: "Bergen" } }];
  const script = ({ from, said, results }) =>
    from === "coordinator" && said.includes("3 adults") && results.length === 0 ? { calls } : undefined;
  expect(await verdictsOf(script)).toEqual(["ok", "weak", "ok", "weak"]);
});

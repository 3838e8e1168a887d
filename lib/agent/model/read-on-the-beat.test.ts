import { afterAll, expect, test } from "vitest";
import { noteLiveRuns } from "@/lib/beat";
import { readSettings } from "@/lib/settings";
import { startScriptedModel } from "@/test/scripted-model/server";
import { connectModel } from "./connect-model";
import { deploymentEndpoint } from "./endpoint";
import { UNLIMITED } from "./token-budget";

const script = ({ said }) => ({ text: said });
const server = await startScriptedModel({ script, pace: { firstTokenMs: 0, tokensPerSecond: 400 } });
afterAll(() => server.close());

async function echo(content, onWrite = () => {}, signal = new AbortController().signal) {
  let text = "";
  const write = (delta) => {
    text += delta;
    onWrite();
  };
  const model = connectModel(deploymentEndpoint(readSettings(server.env)), UNLIMITED);
  await model({ messages: [{ role: "user", content }], tools: [], signal, write, maxOutputTokens: 50_000 });
  return text;
}

test("a busy instance gets each of many replies whole, on new and on reused connections", async () => {
  noteLiveRuns(100);
  const replies = Array.from({ length: 20 }, (_, index) =>
    ` ${"東京".repeat(index * 20)}${index}`.repeat(100),
  );
  expect(await Promise.all(replies.map((reply) => echo(reply)))).toEqual(replies);
  expect(await Promise.all(replies.map((reply) => echo(reply)))).toEqual(replies);
});

test("a reply goes on when the instance is no longer busy", async () => {
  noteLiveRuns(100);
  const reply = " word".repeat(100);
  expect(await echo(reply, () => setImmediate(() => noteLiveRuns(0)))).toBe(reply);
});

test("Stop closes a connection that is resting", async () => {
  noteLiveRuns(100);
  const stop = new AbortController();
  const stopSoon = () => void setTimeout(() => stop.abort(new Error("stopped")), 10);
  await expect(echo(" word".repeat(4000), stopSoon, stop.signal)).rejects.toThrow("stopped");
  await expect.poll(server.openStreams).toBe(0);
});

import { once } from "node:events";
import { ChatOpenAI } from "@langchain/openai";
import { afterAll, expect, test } from "vitest";
import { messagesOf, partsOf } from "@/lib/transcript/select";
import { MemoryThread } from "@/test/memory-thread";
import { ROLES, reportOf, SUMMARY } from "@/test/scripted-model/sensible-model";
import { startScriptedModel } from "@/test/scripted-model/server";
import { plainGraphServer } from "./server";

const model = await startScriptedModel({ pace: { firstTokenMs: 0, tokensPerSecond: 1000 } });
const chat = new ChatOpenAI({
  model: "gpt-5-mini",
  apiKey: "none",
  maxRetries: 0,
  configuration: { baseURL: model.env.OPENAI_BASE_URL },
});
const server = plainGraphServer(chat).listen(0, "127.0.0.1");
await once(server, "listening");
const relayed = () => new MemoryThread({ AGENT_URL: `http://127.0.0.1:${server.address().port}` });
afterAll(async () => {
  server.close();
  await model.close();
});

const cardsOf = ({ turn }) =>
  partsOf(turn)
    .filter(({ kind }) => kind === "subagent")
    .map(({ id, name, description, status, result, toolCallId }) => {
      const call = turn.parts.find((part) => part.id === toolCallId).name;
      return { name, description, status, result, call, text: messagesOf(turn, id).map(({ text }) => text) };
    });

test("the plain graph gives the same cards as our own", async () => {
  const request = "Oslo to Lisbon 12-16 March, 2 adults";
  const ours = await new MemoryThread(model.env).say(request);
  const plain = await relayed().say(request);

  expect(cardsOf(plain).map(({ text }) => text)).toEqual(ROLES.map((role) => [reportOf(role)]));
  expect(cardsOf(plain)).toEqual(cardsOf(ours));
  expect(messagesOf(plain.turn).map(({ text }) => text)).toEqual([request, SUMMARY]);
});

test("a child that fails ends its own card, and the run goes on", async () => {
  model.script = ({ said }) => (said.includes("Do the booking") ? { refusal: { status: 400 } } : undefined);
  const { cards, reply } = await relayed().say("Oslo to Lisbon");

  expect(cards.map(({ status }) => status)).toEqual(["complete", "error", "complete"]);
  expect(reply).toBe(SUMMARY);
});

import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, expect, test } from "vitest";
import { readSettings } from "@/lib/settings";
import { mentionOllama } from "./ollama";

let [answer, asked] = ["", 0];
const server = createServer((request, response) => {
  asked++;
  if (answer) response.end(request.url === "/api/tags" ? answer : "");
});
await once(server.listen(0, "127.0.0.1"), "listening");
afterAll(() => server.close().closeAllConnections());
const { port } = server.address();

function mention(body, env = {}) {
  answer = body;
  return mentionOllama(readSettings({ OLLAMA_HOST: `127.0.0.1:${port}`, ...env }));
}
const tags = (...names) => JSON.stringify({ models: names.map((name) => ({ name })) });

test.each(["127.0.0.1:", "0.0.0.0:", ":", "http://127.0.0.1:"])(
  "an Ollama at %sPORT is mentioned with a model that it has",
  async (host) => {
    expect(
      await mention(tags("nomic-embed-text:latest", "qwen3:8b"), { OLLAMA_HOST: host + port }),
    ).toContain(`set OPENAI_BASE_URL=http://127.0.0.1:${port}/v1 and OPENAI_MODEL=qwen3:8b`);
  },
);

test("one without a model is told what to fetch", async () => {
  expect(await mention(tags())).toContain("ollama pull");
});

test("another program on its port, or one that hangs, is not mentioned", async () => {
  for (const body of ["<html>", tags("\u001b[2J"), ""]) expect(await mention(body)).toBeUndefined();
});

test("offline, nothing is asked", async () => {
  asked = 0;
  expect([await mention(tags("qwen3:8b"), { OFFLINE: "1" }), asked]).toEqual([undefined, 0]);
});

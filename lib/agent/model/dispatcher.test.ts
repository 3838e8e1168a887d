import { once } from "node:events";
import { createServer, request } from "node:http";
import { afterAll, expect, test, vi } from "vitest";
import { asker } from "@/test/scripted-model/ask";
import { startScriptedModel } from "@/test/scripted-model/server";

const server = await startScriptedModel();
const ask = asker(server);
const forwarded = [];
const proxy = createServer((incoming, response) => {
  forwarded.push(incoming.url);
  const { method, headers } = incoming;
  const to = `${server.env.OPENAI_BASE_URL}/chat/completions`;
  incoming.pipe(request(to, { method, headers }, (answer) => answer.pipe(response)));
});
await once(proxy.listen(0, "127.0.0.1"), "listening");
vi.stubEnv("http_proxy", `http://127.0.0.1:${proxy.address().port}`).stubEnv("no_proxy", "");
afterAll(() => (proxy.close().closeAllConnections(), server.close()));

test("the environment's proxy carries every request but those to this machine", async () => {
  await ask({ text: "Hi" }, { env: { OPENAI_BASE_URL: "http://model.test/v1" } });
  await ask({ text: "Hi" });

  expect(server.requests).toHaveLength(2);
  expect(forwarded).toEqual(["http://model.test/v1/chat/completions"]);
});

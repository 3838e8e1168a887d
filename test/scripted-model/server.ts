import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { chatEvents, type Events } from "./chat-events";
import { chatFaults, faultsAtOpenAi } from "./openai-rules";
import { asOllamaReadsIt, otherFaults } from "./other-rules";
import { responsesEvents } from "./responses-events";
import { asChatBody, encryptedFor, type ResponsesBody, responsesFaults } from "./responses-rules";
import {
  readRequest,
  type Pace,
  type RequestBody,
  type Script,
  type ScriptedReply,
  type ScriptedRequest,
} from "./script";
import { sensibleModel } from "./sensible-model";

/** By default it is a gateway to any model, and refuses what that model's own provider would. */
type Service = "gateway" | "openai" | "ollama";
type Options = { port?: number; script?: Script; pace?: Pace; service?: Service };

/** An endpoint on loopback with Chat Completions and the Responses API, so that tests run the real client code. */
export async function startScriptedModel({ port = 0, script, pace, service = "gateway" }: Options = {}) {
  const requests: ScriptedRequest[] = [];
  const streams = new Set<ServerResponse>();
  let idCount = 0;
  const newId = (kind: string) => `${kind}_scripted_${++idCount}`;

  async function answer(incoming: IncomingMessage, path: string, response: ServerResponse) {
    const sent = (await json(incoming)) as RequestBody & ResponsesBody;
    const { headers } = incoming;
    const key = headers.authorization ?? "";
    const isChat = !path.endsWith("/responses");
    const body = !isChat ? asChatBody(sent) : model.service === "ollama" ? asOllamaReadsIt(sent) : sent;
    const request = { ...readRequest(body), path, headers, sent };
    requests.push(request);

    const [fault] = isChat
      ? [
          ...chatFaults(sent),
          ...otherFaults(sent),
          ...(model.service === "openai" ? faultsAtOpenAi(sent) : []),
        ]
      : responsesFaults(sent, key);
    const reply = fault
      ? { refusal: { status: 400, message: fault } }
      : withinLimit((await model.script?.(request)) ?? sensibleModel(request), body);
    if (reply.refusal) return refuse(reply.refusal, response);

    const exchange = { model: body.model, inputTokens: Math.ceil(JSON.stringify(sent).length / 4), newId };
    const events = isChat
      ? chatEvents(reply, exchange)
      : responsesEvents(reply, exchange, sent.include?.length ? encryptedFor(key) : undefined);
    await stream({ pace, ...reply }, events, response);
  }

  const server = createServer((request, response) => {
    streams.add(response);
    response.on("close", () => streams.delete(response));
    const { pathname } = new URL(request.url ?? "", "http://scripted");
    if (!/^\/v1\/(chat\/completions|responses)$/.test(pathname)) return void response.writeHead(404).end();
    if (!request.headers["user-agent"]) return refuse({ status: 403, body: "<h1>Blocked</h1>" }, response);
    answer(request, pathname, response).catch((error: unknown) => response.destroy(error as Error));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  const model = {
    env: { OPENAI_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1` },
    /** These two can be replaced while the server runs. */
    script,
    service,
    requests,
    openStreams: () => streams.size,
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
  return model;
}

function withinLimit(
  reply: ScriptedReply,
  { max_tokens, max_completion_tokens }: RequestBody,
): ScriptedReply {
  const isSpent = (reply.thinkingTokens ?? 0) >= Number(max_tokens ?? max_completion_tokens);
  return isSpent ? { ending: "length" } : reply;
}

function refuse(refusal: NonNullable<ScriptedReply["refusal"]>, response: ServerResponse) {
  const { status, message = "Scripted refusal.", headers, body = { error: { message } } } = refusal;
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(typeof body === "string" ? body : JSON.stringify(body));
}

async function stream({ pace, ending }: ScriptedReply, { paced, closing }: Events, response: ServerResponse) {
  const startedAt = performance.now();
  response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
  for (const [index, event] of paced.entries()) {
    // Against the start, so that a late timer does not slow the whole stream.
    const due = pace && startedAt + pace.firstTokenMs + (index * 1000) / pace.tokensPerSecond;
    if (due && due > performance.now()) await sleep(Math.ceil(due - performance.now()));
    if (response.destroyed) return;
    response.write(event());
  }
  if (ending === "broken") response.write("\n", () => response.destroy());
  else if (ending !== "stalled") response.end(ending === "none" ? "" : closing.join(""));
}

import { randomUUID } from "node:crypto";
import { EventSourceParserStream } from "eventsource-parser/stream";
import type { Event } from "@/lib/transcript/transcript";
import { readWithStockClient } from "@/test/stock-client";

export type Send = (path: string, init: RequestInit) => Promise<Response>;
export type Options = { body?: unknown; headers?: Record<string, string>; signal?: AbortSignal };
export type Frame = { id: number; event: Event };

export const NOW = "2027-01-02T09:00:00+00:00[Europe/London]";
const REQUEST = "Oslo to Lisbon 12-16 March, 2 adults";

export function runInput(threadId: string, content = REQUEST, runId: string = randomUUID()) {
  return {
    threadId,
    runId,
    messages: [{ id: `${runId}-message`, role: "user", content }],
    forwardedProps: { now: NOW },
  };
}

export async function* framesOf(response: Response): AsyncGenerator<Frame> {
  if (!response.ok || !response.body) throw new Error(`${response.status} ${await response.text()}`);
  const messages = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream());
  for await (const { id, data } of messages) yield { id: Number(id), event: JSON.parse(data) as Event };
}

export async function allFrames(response: Response | Promise<Response>): Promise<Frame[]> {
  const frames = [];
  for await (const frame of framesOf(await response)) frames.push(frame);
  return frames;
}

/** The HTTP interface as one visitor sees it. A string body is sent as it is, anything else as JSON. */
export function client(send: Send, token?: string) {
  function call(method: string, path: string, { body, headers, signal }: Options = {}) {
    return send(path, {
      method,
      signal,
      headers: {
        "content-type": "application/json",
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
  }
  const json = async (method: string, path: string, body?: unknown) =>
    (await call(method, path, { body })).json();
  const start = (body: unknown, signal?: AbortSignal) => call("POST", "/api/agent", { body, signal });
  const events = (threadId: string, after = 0, signal?: AbortSignal) =>
    call("GET", `/api/threads/${threadId}/events`, { headers: { "last-event-id": String(after) }, signal });
  return {
    token,
    call,
    json,
    start,
    events,
    run: (threadId: string, text?: string) => allFrames(start(runInput(threadId, text))),
    log: (threadId: string, after = 0) => allFrames(events(threadId, after)),
    thread: (threadId: string) => json("GET", `/api/threads/${threadId}`),
    stop: (threadId: string, runId?: string) => json("POST", `/api/threads/${threadId}/stop`, { runId }),
  };
}

export type Client = ReturnType<typeof client>;

export async function newGuest(send: Send): Promise<Client> {
  const { token } = await client(send).json("POST", "/api/guests");
  return client(send, token);
}

export const verifyLog = (frames: Frame[]) => readWithStockClient(frames.map(({ event }) => event));

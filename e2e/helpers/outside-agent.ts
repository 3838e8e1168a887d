import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { PORTS } from "./servers";

const address = `http://127.0.0.1:${PORTS.outsideAgent}`;

/** An AG-UI backend that plays, for each run of a thread, the next events scripted for its first message. */
export function startOutsideAgent() {
  const scripts = new Map();
  const gates = new EventEmitter();
  const opened = new Set();
  const server = createServer(async (request, response) => {
    const body = await json(request);
    if (request.url === "/script") {
      scripts.set(body.prompt, body.runs);
      return response.end();
    }
    if (request.url === "/open") {
      opened.add(body.gate);
      gates.emit(body.gate);
      return response.end();
    }
    const { threadId, runId, messages, resume } = body;
    const events = scripts.get(messages.find(({ role }) => role === "user").content).shift();
    response.writeHead(200, { "Content-Type": "text/event-stream" });
    for (const step of [{ type: "RUN_STARTED" }, ...events]) {
      const event = step.delta === RESUME ? { ...step, delta: JSON.stringify(resume) } : step;
      const ids = /^RUN_(STARTED|FINISHED)/.test(event.type) && { threadId, runId };
      if (!event.gate) response.write(`data: ${JSON.stringify({ ...event, ...ids })}\n\n`);
      else if (!opened.has(event.gate)) await once(gates, event.gate);
    }
    return response.end();
  });
  return server.listen(PORTS.outsideAgent, "127.0.0.1").unref();
}

/** Text that the agent replaces with the run's resume entries. */
export const RESUME = "{resume}";

/** Gives the message that sets these runs off. */
export async function script(...runs) {
  const prompt = `Play ${randomUUID()}`;
  await fetch(`${address}/script`, { method: "POST", body: JSON.stringify({ prompt, runs }) });
  return prompt;
}

/** A point in a script at which the agent waits until the test opens it. */
export function gate() {
  const id = { gate: randomUUID() };
  return { ...id, open: () => fetch(`${address}/open`, { method: "POST", body: JSON.stringify(id) }) };
}

export const starts = (subagentRunId: string, more = {}) => ({
  type: "SUBAGENT_STARTED",
  subagentRunId,
  name: subagentRunId,
  ...more,
});
export const ends = (subagentRunId: string, result?: unknown) => ({
  type: "SUBAGENT_FINISHED",
  subagentRunId,
  result,
});

export function says(delta: string, subagentRunId?: string) {
  const message = { messageId: randomUUID(), subagentRunId };
  return [
    { type: "TEXT_MESSAGE_START", role: "assistant", ...message },
    { type: "TEXT_MESSAGE_CONTENT", delta, ...message },
    { type: "TEXT_MESSAGE_END", ...message },
  ];
}

export const finishes = (outcome?: object) => ({ type: "RUN_FINISHED", outcome });

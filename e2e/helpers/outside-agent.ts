import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { PORTS } from "./servers";

const address = `http://127.0.0.1:${PORTS.outsideAgent}`;

/** An AG-UI backend that plays, for each run of a thread, the next events scripted for its first message. */
export function startOutsideAgent() {
  const scripts = new Map();
  const server = createServer(async (request, response) => {
    const body = await json(request);
    if (request.url === "/script") {
      scripts.set(body.prompt, body.runs);
      return response.end();
    }
    const { threadId, runId, messages, resume } = body;
    const events = scripts.get(messages.find(({ role }) => role === "user").content).shift();
    response.writeHead(200, { "Content-Type": "text/event-stream" });
    for (const step of [{ type: "RUN_STARTED" }, ...events]) {
      const event = step.delta === RESUME ? { ...step, delta: JSON.stringify(resume) } : step;
      const ids = /^RUN_(STARTED|FINISHED)/.test(event.type) && { threadId, runId };
      if (event.pause) await sleep(event.pause);
      else response.write(`data: ${JSON.stringify({ ...event, ...ids })}\n\n`);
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

export function says(delta: string, subagentRunId?: string) {
  const message = { messageId: randomUUID(), subagentRunId };
  return [
    { type: "TEXT_MESSAGE_START", role: "assistant", ...message },
    { type: "TEXT_MESSAGE_CONTENT", delta, ...message },
    { type: "TEXT_MESSAGE_END", ...message },
  ];
}

export const finishes = (outcome?: object) => ({ type: "RUN_FINISHED", outcome });

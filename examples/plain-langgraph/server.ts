import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { contentToText, EventType, type AGUIEvent } from "@ag-ui/core";
import { RunAgentInputSchema } from "@ag-ui/core/schemas";
import type { ChatOpenAI } from "@langchain/openai";
import { cardsFromGraph, type GraphChunk } from "./cards-from-graph";
import { plainGraph } from "./graph";

/** The plain graph as an AG-UI endpoint. It stores nothing: each run brings the conversation with it. */
export function plainGraphServer(model: ChatOpenAI) {
  const graph = plainGraph(model);

  async function run(request: IncomingMessage, response: ServerResponse, send: (event: AGUIEvent) => void) {
    const { threadId, runId, messages } = RunAgentInputSchema.parse(await json(request));
    const stop = new AbortController();
    response.on("close", () => stop.abort());
    const conversation = messages.flatMap(({ role, content }) =>
      (role === "user" || role === "assistant") && content ? [{ role, content: contentToText(content) }] : [],
    );

    send({ type: EventType.RUN_STARTED, threadId, runId });
    const chunks = await graph.stream(
      { messages: conversation },
      { streamMode: ["messages", "values"], subgraphs: true, signal: stop.signal },
    );
    for await (const event of cardsFromGraph(chunks as AsyncIterable<GraphChunk>)) send(event);
    send({ type: EventType.RUN_FINISHED, threadId, runId });
  }

  return createServer((request, response) => {
    const send = (event: AGUIEvent) => response.write(`data: ${JSON.stringify(event)}\n\n`);
    response.writeHead(200, { "content-type": "text/event-stream" });
    run(request, response, send)
      .catch((error: unknown) => {
        // A provider's message can quote the key, so it stays on this machine.
        console.error(error);
        send({
          type: EventType.RUN_ERROR,
          message: "The example graph failed. Its terminal has the reason.",
        });
      })
      .finally(() => response.end());
  });
}

import { HttpAgent } from "@ag-ui/client";

/** Feeds events to the stock client as SSE. It rejects on any that break the protocol. */
export async function readWithStockClient(events: readonly object[]): Promise<HttpAgent> {
  const body = events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");
  const agent = new HttpAgent({
    url: "http://localhost/unused",
    fetch: async () => new Response(body, { headers: { "content-type": "text/event-stream" } }),
  });
  await agent.runAgent();
  return agent;
}

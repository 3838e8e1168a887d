// `npm run check:copilotkit`: a stock client, through CopilotKit's runtime, drives the production build.
import assert from "node:assert/strict";
import { HttpAgent } from "@ag-ui/client";
import { startApp } from "../../e2e/helpers/servers.ts";

// The runtime reads this as it loads.
process.env.COPILOTKIT_TELEMETRY_DISABLED = "true";
const { CopilotRuntime, createCopilotRuntimeHandler } = await import("@copilotkit/runtime/v2");

const app = await startApp(Number(process.env.E2E_PORT ?? 3290));
try {
  const { token } = await (await fetch(`${app.url}/api/guests`, { method: "POST" })).json();
  const tripwright = new HttpAgent({
    url: `${app.url}/api/agent`,
    headers: { authorization: `Bearer ${token}` },
  });
  const runtime = createCopilotRuntimeHandler({
    runtime: new CopilotRuntime({ agents: { tripwright } }),
    basePath: "/copilotkit",
  });
  const client = new HttpAgent({
    url: "http://localhost/copilotkit/agent/tripwright/run",
    fetch: (url, init) => runtime(new Request(url, init)),
  });

  async function say(content) {
    const cards = [];
    client.addMessage({ id: crypto.randomUUID(), role: "user", content });
    await client.runAgent({}, { onSubagentStartedEvent: ({ event }) => void cards.push(event.name) });
    return cards;
  }

  assert.deepEqual(await say("I'd like to go to Lisbon"), []);
  assert.deepEqual(await say("from Oslo, leaving next Tuesday for 3 nights"), [
    "research",
    "booking",
    "itinerary",
  ]);
  await say("make it 2 adults");
  assert.equal(client.state.brief.adults, 2);
  assert.equal(client.state.trip.items.filter(({ kind }) => kind === "flight").length, 2);
  assert.equal(client.messages.filter(({ role }) => role === "user").length, 3);
  console.log("CopilotKit's runtime drove three turns, with cards and shared state.");
} finally {
  await app.stop();
}
// The runtime keeps timers of its own.
process.exit(0);

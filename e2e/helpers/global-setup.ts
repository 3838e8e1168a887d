import { fork } from "node:child_process";
import { once } from "node:events";
import { startOutsideAgent } from "./outside-agent";
import { MODEL_SETTINGS, PORTS, startApp } from "./servers";

const APPS = {
  builtIn: {},
  demo: { DEMO: "1" },
  model: MODEL_SETTINGS,
  relay: { AGENT_URL: `http://127.0.0.1:${PORTS.outsideAgent}` },
};

/** `E2E_APPS=builtIn,demo` starts only those, for a quick run of the specs that need no other. */
export default async function startServers() {
  const wanted = Object.entries(APPS).filter(([name]) => process.env.E2E_APPS?.includes(name) ?? true);
  const agent = startOutsideAgent();
  const model = fork("e2e/helpers/serve-model.ts", { execArgv: ["--import", "tsx"] });
  await once(model, "message", { signal: AbortSignal.timeout(60_000) });
  const starts = await Promise.allSettled(wanted.map(([name, settings]) => startApp(PORTS[name], settings)));

  async function stopServers() {
    agent.close();
    model.kill();
    await Promise.all(starts.flatMap((start) => (start.status === "fulfilled" ? start.value.stop() : [])));
  }

  const failed = starts.find((start) => start.status === "rejected");
  if (!failed) return stopServers;
  await stopServers();
  throw failed.reason;
}

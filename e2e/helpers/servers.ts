import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const firstPort = Number(process.env.E2E_PORT ?? 3200);

export const PORTS = {
  builtIn: firstPort,
  demo: firstPort + 1,
  model: firstPort + 2,
  relay: firstPort + 3,
  scriptedModel: firstPort + 4,
  outsideAgent: firstPort + 5,
  /** And up, one for each worker that starts an app of its own. */
  own: firstPort + 6,
};

export const MODEL_SETTINGS = { OPENAI_BASE_URL: `http://127.0.0.1:${PORTS.scriptedModel}/v1` };

/** By name, because passkeys do not work at an IP address. */
export const urlOf = (port: number) => `http://localhost:${port}`;

/** Blank, so that a developer's `.env` can never point a test at a real model or database. */
const UNSET = [
  "DATABASE_URL",
  "APP_URL",
  "ACCESS_CODE",
  "OPENAI_API_KEY",
  "OPENAI_BASE_URL",
  "OPENAI_MODEL",
  "AGENT_URL",
  "DEMO",
  "DUFFEL_ACCESS_TOKEN",
];

/** Serves the existing production build on an empty database, which `stop` removes. */
export async function startApp(port: number, settings: Record<string, string> = {}) {
  const url = urlOf(port);
  const dataDir = mkdtempSync(join(tmpdir(), "tripwright-e2e-"));
  const env = {
    ...process.env,
    ...Object.fromEntries(UNSET.map((name) => [name, ""])),
    NEXT_TELEMETRY_DISABLED: "1",
    OFFLINE: "1",
    RATE_LIMITS: "off",
    PORT: String(port),
    DATA_DIR: dataDir,
    ...settings,
  };

  const isUp = () =>
    fetch(`${url}/api/health`).then(
      ({ ok }) => ok,
      () => false,
    );

  async function launch() {
    if (await isUp()) throw new Error(`Port ${port} is in use. Set E2E_PORT to the first of ten free ports.`);
    const command = ["node_modules/next/dist/bin/next", "start", "--hostname", "127.0.0.1"];
    const child = spawn(process.execPath, command, { env, stdio: ["ignore", "ignore", "inherit"] });
    const exited = once(child, "exit");
    while (!(await isUp())) {
      if (child.exitCode !== null) throw new Error("The app did not start. Is there a production build?");
      await sleep(200);
    }
    return () => child.kill("SIGKILL") && exited;
  }

  let kill = await launch();
  return {
    url,
    async crashAndRestart() {
      await kill();
      kill = await launch();
    },
    async stop() {
      await kill();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

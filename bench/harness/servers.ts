import path from "node:path";
import { build } from "esbuild";
import { type Client, newGuest, type Send } from "@/test/api/client";
import { runCheckout } from "@/test/faults/instance";
import { startPostgres } from "@/test/faults/postgres";
import { startProcess, type Started, temporaryFolder, until } from "@/test/faults/processes";
import { freePort } from "@/test/free-port";
import { cpuMs, residentBytes } from "./process-usage";

type Settings = Record<string, string>;
type Where = { databasePid?: () => number | undefined; checkout?: string };
export type Server = Awaited<ReturnType<typeof serving>> & { name: string; token?: string };
export type App = Awaited<ReturnType<typeof startApp>>;

const NODE_OPTIONS = `--expose-gc --import=${new URL("heap-probe.js", import.meta.url).href} ${process.env.BENCH_NODE_OPTIONS ?? ""}`;

const FIRST_START_MS = 600_000;

async function serving(
  { child, output, end }: Started,
  port: string,
  databasePid?: () => number | undefined,
) {
  await until(() => output().includes("is ready at") || child.exitCode !== null, FIRST_START_MS);
  if (child.exitCode !== null) throw new Error(output());
  const heapReports = () => Array.from(output().matchAll(/bytes held: (\d+)/g), ([, bytes]) => Number(bytes));
  return {
    url: `http://127.0.0.1:${port}`,
    cpuMs: () => cpuMs(child.pid) + cpuMs(databasePid?.()),
    residentBytes: () => residentBytes(child.pid),
    async bytesHeld() {
      const count = heapReports().length;
      child.kill("SIGUSR2");
      return until(() => heapReports()[count]);
    },
    stop: () => end("SIGTERM"),
  };
}

/** The production build, by its own command. */
export async function startApp(settings: Settings, { databasePid, checkout = "." }: Where = {}) {
  const PORT = String(await freePort());
  const server = await serving(runCheckout(checkout, { NODE_OPTIONS, PORT, ...settings }), PORT, databasePid);
  const send: Send = (address, init) => fetch(server.url + address, init);
  return { ...server, send };
}

export async function startDatabase() {
  const postgres = await startPostgres({ pooled: false });
  return { DATABASE_URL: (await postgres.createDatabase("bench")).url, pid: postgres.pid };
}

/** The app with one guest. Its CPU time includes its database's. */
export async function startTripwright(
  database: "PostgreSQL" | "embedded",
  settings: Settings = {},
): Promise<Server & App & { guest: Client }> {
  const { pid, ...storage } =
    database === "embedded" ? { DATA_DIR: temporaryFolder(), pid: undefined } : await startDatabase();
  // Its one guest makes thousands of trips.
  const app = await startApp(
    { ...storage, STORAGE_MB_PER_VISITOR: "10000", ...settings },
    { databasePid: pid },
  );
  const guest = await newGuest(app.send);
  return { ...app, name: `Tripwright, ${database}`, guest, token: guest.token };
}

const PEERS = { "plain LangGraph": "langgraph", "AI SDK": "ai-sdk" };

/** Compiled beforehand, so that a peer pays for no loader. */
export async function startPeer(name: keyof typeof PEERS, settings: Settings): Promise<Server> {
  const peers = path.join(import.meta.dirname, "../peers");
  const outfile = path.join(peers, "generated", `${PEERS[name]}.js`);
  const entryPoints = [path.join(peers, `${PEERS[name]}.ts`)];
  await build({ entryPoints, outfile, bundle: true, packages: "external", format: "esm", platform: "node" });
  const PORT = String(await freePort());
  const env = { NODE_ENV: "production" as const, NODE_OPTIONS, PORT, OPENAI_API_KEY: "unused", ...settings };
  return { ...(await serving(startProcess([process.execPath, outfile], { env }), PORT)), name };
}

import { tmpdir } from "node:os";
import path from "node:path";
import type { Send } from "@/test/api/client";
import { freePort } from "@/test/free-port";
import { startProcess, until } from "./processes";

type Environment = Record<string, string>;

export const runTripwright = (settings: Environment, ...args: string[]) =>
  runCheckout(".", settings, ...args);

/** The real command, away from the developer's own settings and .env. */
export function runCheckout(checkout: string, settings: Environment, ...args: string[]) {
  const env = {
    PATH: process.env.PATH,
    NODE_ENV: "production" as const,
    OFFLINE: "1",
    RATE_LIMITS: "off",
    ...settings,
  };
  return startProcess([process.execPath, path.resolve(checkout, "bin/tripwright.js"), ...args], {
    env,
    cwd: tmpdir(),
  });
}

export async function startInstance(settings: Environment) {
  const PORT = String(await freePort());
  const send: Send = (address, init) => fetch(`http://127.0.0.1:${PORT}${address}`, init);
  async function start() {
    const started = runTripwright({ ...settings, PORT });
    await until(() => started.output().includes("is ready at") || started.child.exitCode !== null);
    if (started.child.exitCode !== null) throw new Error(started.output());
    return started;
  }
  let current = await start();
  const lives = [current];
  return {
    PORT,
    send,
    pid: () => current.child.pid,
    output: () => lives.map(({ output }) => output()).join(""),
    signal: (signal: NodeJS.Signals) => current.child.kill(signal),
    end: (signal: NodeJS.Signals) => current.end(signal),
    restart: async () => void lives.push((current = await start())),
  };
}

export type Instance = Awaited<ReturnType<typeof startInstance>>;

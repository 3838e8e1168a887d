import { type ChildProcess, spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// The benchmark uses this too, so it imports nothing of the test runner.

const cleanUps: (() => unknown)[] = [];

export async function cleanUp(): Promise<void> {
  for (const step of cleanUps.splice(0).reverse()) await step();
}

export async function until<Value>(
  check: () => Value | Promise<Value>,
  patienceMs = 100_000,
): Promise<NonNullable<Value>> {
  for (const giveUpAt = Date.now() + patienceMs; Date.now() < giveUpAt; await sleep(10)) {
    const value = await check();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${String(check)}`);
}

export function temporaryFolder(): string {
  const folder = mkdtempSync(path.join(tmpdir(), "tripwright-"));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export type Started = {
  child: ChildProcess;
  output: () => string;
  exited: Promise<number | null>;
  end: (signal: NodeJS.Signals) => Promise<number | null>;
};

/** A process that is ended, by `lastSignal`, at the next `cleanUp`. */
export function startProcess(
  command: string[],
  options: SpawnOptions,
  lastSignal: NodeJS.Signals = "SIGKILL",
): Started {
  const [file = "", ...args] = command;
  const child = spawn(file, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream?.on("data", (chunk: Buffer) => (output += chunk.toString()));
  const exited = once(child, "close").then(() => child.exitCode);
  const end = (signal: NodeJS.Signals) => (child.kill(signal), exited);
  cleanUps.push(() => end(lastSignal));
  return { child, output: () => output, exited, end };
}

import { type ChildProcess, spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll } from "vitest";

const cleanUps: (() => unknown)[] = [];
afterAll(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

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

/** A process that is ended, by `lastSignal`, when the test file is done. */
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

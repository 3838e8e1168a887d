import { setTimeout as sleep } from "node:timers/promises";
import { perProcess } from "./per-process";

// Handling each token alone costs too much under load. So a busy instance works in batches, one every "beat": it reads
// what every model has sent, commits it all in one statement, and sends it on.

const BEAT_MS = 100;
const BUSY_FROM_RUNS = 16;

const instance = perProcess<{ runs: number; next?: Promise<void> }>("beat", () => ({ runs: 0 }));

export function noteLiveRuns(runs: number): void {
  instance.runs = runs;
}

export const isBusy = (): boolean => instance.runs >= BUSY_FROM_RUNS;

export function nextBeat(): Promise<void> {
  return (instance.next ??= sleep(BEAT_MS).then(() => (instance.next = undefined)));
}

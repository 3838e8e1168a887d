import { setImmediate } from "node:timers/promises";

const TURN_MS = 10;
let turnBegan = 0;

/** Call it between small steps of a long read, so that other requests are served meanwhile. */
export async function giveWay(): Promise<void> {
  if (performance.now() - turnBegan < TURN_MS) return;
  await setImmediate();
  turnBegan = performance.now();
}

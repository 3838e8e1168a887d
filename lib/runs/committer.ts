import { setTimeout as sleep } from "node:timers/promises";
import { perProcess } from "@/lib/db/per-process";
import { log } from "@/lib/log";
import { append } from "@/lib/threads/event-log";
import type { LiveRun } from "./live-run";

const COMMIT_EVERY_MS = 50;
/** A statement costs more than what it carries, so a busy instance leaves a gap between them. One run alone never waits. */
const GAP_MS = { forEachOtherRun: 2, most: 100 };
/** A silent run renews its lease this often, which is also how it hears of a Stop on another instance. */
const RENEW_EVERY_MS = 400;
const RETRY_AFTER_MS = 500;
const GIVE_UP_AFTER_MS = 60_000;

type Committer = { runs: Map<string, LiveRun>; working: boolean; hurry?: () => void };
const committer = perProcess<Committer>("committer", () => ({ runs: new Map(), working: false }));

export const liveRuns = (): LiveRun[] => [...committer.runs.values()].filter((run) => !run.isOver);

export function liveRunOf(threadKey: string): LiveRun | undefined {
  const run = committer.runs.get(threadKey);
  return run?.isOver ? undefined : run;
}

async function commit(runs: LiveRun[]): Promise<void> {
  try {
    const taken = await append(runs.map((run) => run.nextAppend()));
    for (const run of runs) {
      if (taken.has(run.held.key)) run.confirm();
      else run.abandon();
    }
  } catch (error) {
    log.warn({ error, runs: runs.length }, "commit failed");
    for (const run of runs) if (Date.now() - run.committedAt > GIVE_UP_AFTER_MS) run.abandon();
    await sleep(RETRY_AFTER_MS);
  }
}

function rest(milliseconds: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    committer.hurry = () => {
      committer.hurry = undefined;
      clearTimeout(timer);
      // What is emitted together, such as a tool call's start, arguments and end, is then committed together.
      setImmediate(resolve);
    };
  });
}

/** One statement at a time for all of this instance's runs: the busier it is, the more each statement carries. */
async function work(): Promise<void> {
  committer.working = true;
  let regularAt = performance.now() + COMMIT_EVERY_MS;
  while (committer.runs.size > 0) {
    const now = performance.now();
    const regular = now >= regularAt;
    if (regular) regularAt = now + COMMIT_EVERY_MS;
    const isDue = (run: LiveRun) =>
      run.urgent || (regular && (run.hasNews || Date.now() - run.committedAt >= RENEW_EVERY_MS));
    const due = liveRuns().filter(isDue);
    await (due.length > 0 ? commit(due) : rest(regularAt - performance.now()));
    for (const [key, run] of committer.runs) if (run.isOver) committer.runs.delete(key);
    const gap = Math.min(GAP_MS.most, GAP_MS.forEachOtherRun * (committer.runs.size - 1));
    if (due.length > 0 && performance.now() < now + gap) await sleep(now + gap - performance.now());
  }
  committer.working = false;
}

export function hurryCommit(): void {
  committer.hurry?.();
}

/** Commits whatever the run emits, and renews its lease, until it is over. */
export function keepCommitting(run: LiveRun): void {
  liveRunOf(run.held.key)?.abandon();
  committer.runs.set(run.held.key, run);
  if (!committer.working) void work();
}

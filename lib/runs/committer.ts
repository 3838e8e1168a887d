import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { isBusy, nextBeat, noteLiveRuns } from "@/lib/beat";
import { log } from "@/lib/log";
import { perProcess } from "@/lib/per-process";
import { append } from "@/lib/threads/log/append";
import type { LiveRun } from "./live-run";

const COMMIT_EVERY_MS = 50;
/** A silent run renews its lease this often, which is also how it hears of a Stop on another instance. */
const RENEW_EVERY_MS = 400;
const RETRY_AFTER_MS = 500;
const GIVE_UP_AFTER_MS = 60_000;

type Committer = { runs: Map<string, LiveRun>; working: boolean; regularAt: number; hurry?: () => void };
const committer = perProcess<Committer>("committer", () => ({
  runs: new Map(),
  working: false,
  regularAt: 0,
}));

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
      // Waits one tick, so that events emitted together, such as a tool call's start and end, share a commit.
      resolve(setImmediate());
    };
  });
}

const hasWork = (run: LiveRun) => run.hasNews || Date.now() - run.committedAt >= RENEW_EVERY_MS;

async function commitOnTheBeat(): Promise<void> {
  const beat = nextBeat();
  const due = liveRuns().filter(hasWork);
  if (due.length > 0) await commit(due);
  await beat;
  // Lets the event loop read the models' sockets before the next commit.
  await setImmediate();
}

async function commitPromptly(): Promise<void> {
  const now = performance.now();
  const isRegular = now >= committer.regularAt;
  if (isRegular) committer.regularAt = now + COMMIT_EVERY_MS;
  const due = liveRuns().filter((run) => run.urgent || (isRegular && hasWork(run)));
  await (due.length > 0 ? commit(due) : rest(committer.regularAt - now));
}

/** One statement at a time for all of this instance's runs: the busier it is, the more each statement carries. */
async function work(): Promise<void> {
  committer.working = true;
  while (committer.runs.size > 0) {
    await (isBusy() ? commitOnTheBeat() : commitPromptly());
    for (const [key, run] of committer.runs) if (run.isOver) committer.runs.delete(key);
    noteLiveRuns(committer.runs.size);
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

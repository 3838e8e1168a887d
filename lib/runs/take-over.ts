import { randomUUID } from "node:crypto";
import type { RunAgentInput } from "@ag-ui/core";
import { sql } from "@/lib/db/sql";
import { log } from "@/lib/log";
import { settings } from "@/lib/settings";
import { readHistory, withLastTurn } from "@/lib/threads/history";
import { appendOne, LEASE_SECONDS } from "@/lib/threads/log/append";
import type { FoundThread } from "@/lib/threads/thread";
import { cutOffEvents } from "@/lib/transcript/closing";
import { liveRunOf } from "./committer";
import { endRun } from "./end";
import { launch } from "./execute";
import { LiveRun } from "./live-run";
import { isShuttingDown } from "./shutdown";
import type { Spender } from "./token-budget";

/** Limits take-overs, so that a run which crashes its server cannot do so for ever. */
const MAX_TAKE_OVERS = 3;

/** A run that was stored by 0.1.0 names no spender, and is its owner's. */
type RunRequest = Partial<Spender> & { input: RunAgentInput; relayed: boolean };

/** The messages and the state are in the log already. */
export function storedRequest(input: RunAgentInput, spender: Spender): string {
  const request: RunRequest = {
    input: { ...input, messages: [], state: undefined },
    relayed: !!settings().AGENT_URL,
    ...spender,
  };
  return JSON.stringify(request);
}

function reasonToGiveUp({ relayed }: RunRequest, attempts: number): string | undefined {
  if (relayed || settings().AGENT_URL)
    return "The server restarted, and its connection to the agent was lost.";
  return attempts > MAX_TAKE_OVERS
    ? `This answer was cut off ${attempts} times, so it was given up.`
    : undefined;
}

/** Continues the live run here if its instance has gone. There is no reaper: whoever reads a thread calls this. */
export async function takeOverIfLapsed(thread: FoundThread): Promise<void> {
  const { key } = thread;
  if (!thread.lapsed || liveRunOf(key) || isShuttingDown()) return;
  const lease = randomUUID();
  const [taken] = await sql<{ runId: string; runRequest: string; revision: number; attempts: number }>`
    UPDATE "Thread"
    SET lease = ${lease}, "leaseUntil" = now() + make_interval(secs => ${LEASE_SECONDS}), attempts = attempts + 1
    WHERE key = ${key} AND "runId" IS NOT NULL AND "leaseUntil" <= now()
    RETURNING "runId", "runRequest", revision, attempts`;
  if (!taken) return;

  const { runId, revision, attempts } = taken;
  log.warn({ thread: key, threadId: thread.id, runId, attempts }, "run taken over");
  const request = JSON.parse(taken.runRequest) as RunRequest;
  const message = reasonToGiveUp(request, attempts);
  if (message) {
    await endRun(key, runId, { type: "error", message, code: "cut_off" });
    return;
  }

  const before = await withLastTurn(key, await readHistory({ key, revision }));
  const run = new LiveRun({ key, runId, lease }, before, cutOffEvents(before.transcript));
  if (!(await appendOne(run.nextAppend()))) return;
  run.confirm();
  // Whoever started it pays, and not whoever happened to read the thread.
  const { input, ownerId = thread.storedFor, address } = request;
  launch({ thread, run, input, spender: { ownerId, address } });
}

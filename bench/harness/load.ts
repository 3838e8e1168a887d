import { randomUUID } from "node:crypto";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { createParser } from "eventsource-parser";
import { request } from "undici";
import type { State } from "@/lib/trip/state";
import { runInput } from "@/test/api/client";
import { model } from "./model";
import { BRIEF, FOLLOW_UP, type Workload } from "./model-script";
import { weekInOneCity } from "./requests";
import type { Server } from "./servers";
import { clock, stampsIn } from "./stamps";

const WARM_UP_RUNS = 200;

/** An AG-UI event, or a chunk of the AI SDK's own stream. */
type WireEvent = { type: string; delta?: string; snapshot?: State };

type Turn = {
  threadId: string;
  message: string;
  /** How many tokens the specialists write, and how many arrive in all. */
  reportTokens: number;
  allTokens: number;
  /** Whether this is the trip that was asked for. */
  isAnswer: (state: State) => boolean;
};

/** One turn, read as a page would read it. It throws unless every token arrives. */
async function takeTurn({ name, url, token }: Server, turn: Turn) {
  const startedAt = clock();
  const run = { tripMs: Infinity, reportsMs: Infinity, wholeMs: Infinity, delays: [] as number[] };
  let [tokens, last] = [0, ""];
  const parser = createParser({
    onEvent({ data }) {
      const { type, delta = "", snapshot }: WireEvent = data === "[DONE]" ? {} : JSON.parse(data);
      const now = clock();
      last = data;
      if (snapshot?.trip && turn.isAnswer(snapshot)) run.tripMs = Math.min(run.tripMs, now - startedAt);
      if (type === "RUN_FINISHED" || type === "finish") run.wholeMs = now - startedAt;
      if (type !== "TEXT_MESSAGE_CONTENT" && type !== "text-delta") return;
      tokens += delta.match(/\S+/g)?.length ?? 0;
      if (tokens >= turn.reportTokens) run.reportsMs = Math.min(run.reportsMs, now - startedAt);
      for (const writtenAt of stampsIn(delta)) run.delays.push(now - writtenAt);
    },
  });
  const { body, statusCode } = await request(`${url}/api/agent`, {
    method: "POST",
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(runInput(turn.threadId, turn.message)),
    signal: AbortSignal.timeout(300_000),
  });
  const decoder = new TextDecoder();
  await finished(body.on("data", (bytes: Buffer) => parser.feed(decoder.decode(bytes, { stream: true }))));

  const isWhole = run.wholeMs < Infinity && tokens === turn.allTokens;
  if (!isWhole)
    throw new Error(`${name} answered ${statusCode}, and ended after ${tokens} tokens with ${last}`);
  if (token && run.tripMs === Infinity) throw new Error(`${name} published no trip.`);
  return { ...run, threadId: turn.threadId };
}

export const plan = (server: Server, { reportTokens, summaryTokens }: Workload) =>
  takeTurn(server, {
    threadId: randomUUID(),
    message: weekInOneCity(),
    reportTokens: 3 * reportTokens,
    allTokens: 3 * reportTokens + summaryTokens,
    isAnswer: () => true,
  });

/** A change to a planned trip. A peer has only prose, so it has its itinerary written again. */
export function followUp(server: Server, threadId: string, workload: Workload) {
  const reportTokens = server.token ? 0 : workload.reportTokens;
  return takeTurn(server, {
    threadId,
    message: FOLLOW_UP.message,
    reportTokens,
    allTokens: reportTokens + workload.summaryTokens,
    isAnswer: ({ brief }) => brief?.adults === FOLLOW_UP.change.adults,
  });
}

/** Runs that start evenly within `spreadMs`, which is short enough that all are then in flight. */
export async function wave(server: Server, workload: Workload, runs: number, spreadMs: number) {
  return Promise.all(
    Array.from({ length: runs }, (_, index) =>
      sleep((index * spreadMs) / runs).then(() => plan(server, workload)),
    ),
  );
}

export async function repeat(count: number, atOnce: number, work: (index: number) => Promise<unknown>) {
  let next = 0;
  const worker = async () => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
}

/** Lets each server load and compile its code before anything is timed. */
export async function warmUp(...servers: Server[]) {
  await model.use(BRIEF);
  await Promise.all(servers.map((server) => repeat(WARM_UP_RUNS, 5, () => plan(server, BRIEF))));
}

import { randomUUID } from "node:crypto";
import type { RunAgentInput } from "@ag-ui/core";

import { openingEvents, RefusedRun } from "@/lib/bridge/opening";
import { titleFromModel } from "@/lib/bridge/title";
import { Refusal } from "@/lib/http/refusal";
import { log } from "@/lib/log";
import { insertThread } from "@/lib/threads/create";
import { appendOne, toStored } from "@/lib/threads/event-log";
import { emptyHistory, extend, type History, readHistory, travellersMessages } from "@/lib/threads/history";
import { searchable } from "@/lib/threads/search";
import { stateColumns } from "@/lib/threads/state-change";
import { findThread, type Thread } from "@/lib/threads/thread";
import { nameThread } from "@/lib/threads/title";
import { inBackground, launch } from "./execute";
import { LiveRun } from "./live-run";
import { storedRequest, takeOverIfLapsed } from "./take-over";
import { type Spender, tokenBudget } from "./token-budget";

export const runLive = (runId: string) =>
  new Refusal("run_live", "This thread has a live run. Wait for it, or stop it.", { runId });

function openingOf({ transcript }: History, input: RunAgentInput) {
  try {
    return openingEvents(transcript, input).map((event) => toStored(event));
  } catch (error) {
    throw error instanceof RefusedRun ? new Refusal("invalid_request", error.message) : error;
  }
}

async function nameByModel(
  thread: Thread,
  address: string,
  firstMessage: string,
  signal: AbortSignal,
): Promise<void> {
  const title = await titleFromModel({
    firstMessage,
    signal,
    tokens: tokenBudget({ ownerId: thread.ownerId, address }),
  });
  if (title) await nameThread(thread, title, "model");
}

/** Returns false if something else was written to the thread first. */
async function open(
  thread: Thread,
  before: History,
  events: ReturnType<typeof openingOf>,
  input: RunAgentInput,
  address: string,
) {
  const { key, revision } = thread;
  const history = extend(before, events);
  const known = travellersMessages(before.transcript).length;
  const said = travellersMessages(history.transcript).slice(known);
  const firstMessage = known === 0 ? said[0] : undefined;
  const held = { runId: input.runId, lease: randomUUID() };
  const stored = await appendOne({
    key,
    after: revision,
    events,
    opens: { ...held, request: storedRequest(input, address) },
    searchText: searchable(said.join(" ")),
    ...(known === 0 && stateColumns(history.transcript)),
  });
  if (!stored) return false;

  log.info({ thread: key, threadId: thread.id, runId: input.runId }, "run started");
  const run = new LiveRun({ key, ...held }, revision, events, history.transcript);
  launch({ thread, run, input, history, address });
  if (firstMessage && thread.namedBy === "state")
    inBackground(nameByModel(thread, address, firstMessage, run.signal));
  return true;
}

/**
 * Stores the run and sets it going, unless the thread has it already. Its events follow number `after`.
 * `admit` may refuse it, and is asked only about a run that is new and valid.
 */
export async function startRun(
  { ownerId, address }: Required<Spender>,
  input: RunAgentInput,
  admit: () => Promise<unknown>,
): Promise<{ thread: Thread; after: number }> {
  const name = { ownerId, id: input.threadId };
  let admitted: Promise<unknown> | undefined;
  // Losing a race sends a request round again, to find the winner's run: its own, or a reason to refuse.
  for (;;) {
    const found = await findThread(name);
    const history = found ? await readHistory(found) : emptyHistory;
    if (found) {
      await takeOverIfLapsed(found);
      const after = history.log.findIndex(
        ({ event }) => event.type === "RUN_STARTED" && event.runId === input.runId,
      );
      if (after >= 0) return { thread: found, after };
      if (found.runId !== null) throw runLive(found.runId);
    }
    const events = openingOf(history, input);
    await (admitted ??= admit());
    const thread = found ?? (await insertThread(name));
    if (thread && (await open(thread, history, events, input, address)))
      return { thread, after: thread.revision };
  }
}

import { randomUUID } from "node:crypto";
import type { RunAgentInput } from "@ag-ui/core";
import { openingEvents, RefusedRun } from "@/lib/bridge/opening";
import { titleFromModel } from "@/lib/bridge/title";
import { sql } from "@/lib/db/sql";
import { Refusal } from "@/lib/http/refusal";
import { log } from "@/lib/log";
import { travellersMessages } from "@/lib/threads/conversation";
import { insertThread } from "@/lib/threads/create";
import { emptyHistory, type StoredHistory, readHistory, withLastTurn } from "@/lib/threads/history";
import { appendOne } from "@/lib/threads/log/append";
import { checkQuota } from "@/lib/threads/quota";
import { searchTextOf } from "@/lib/threads/search";
import { findThread, type FoundThread } from "@/lib/threads/thread";
import { nameThread, titleOf } from "@/lib/threads/title";
import type { Event } from "@/lib/transcript/transcript";
import { inBackground, launch } from "./execute";
import { LiveRun } from "./live-run";
import { modelAccess } from "./model-access";
import { storedRequest, takeOverIfLapsed } from "./take-over";
import type { Spender } from "./token-budget";

export const runLive = (runId: string) =>
  new Refusal("run_live", "This thread has a live run. Wait for it, or stop it.", { runId });

function openingOf({ transcript }: StoredHistory, input: RunAgentInput, by?: string) {
  try {
    return openingEvents(transcript, input, by);
  } catch (error) {
    throw error instanceof RefusedRun ? new Refusal("invalid_request", error.message) : error;
  }
}

/** The number of the event before that run, if the thread has it. */
export async function startOf(
  { key }: FoundThread,
  { runStarts }: StoredHistory,
  runId: string,
  since = 0,
): Promise<number | undefined> {
  if (runStarts.has(runId) || !runId.startsWith("edit_")) return runStarts.get(runId);
  const [edit] = await sql<{ after: number }>`
    SELECT number - 1 AS after FROM "Event" WHERE "threadKey" = ${key} AND kind = 'edit' AND type = 'RUN_STARTED'
      AND number > ${since} AND strpos(json, ${`"runId":${JSON.stringify(runId)}`}) > 0`;
  return edit?.after;
}

async function nameByModel(thread: FoundThread, spender: Spender, firstMessage: string, signal: AbortSignal) {
  const title = await titleFromModel({ firstMessage, signal, ...modelAccess(spender) });
  if (title) await nameThread(thread, title, "model");
}

type Opening = { history: StoredHistory; events: Event[]; input: RunAgentInput; spender: Required<Spender> };

/** Returns false if something else was written to the thread first. */
async function open(thread: FoundThread, { history, events, input, spender }: Opening): Promise<boolean> {
  const { key } = thread;
  const beginsTurn = events.some((event) => event.type === "RUN_STARTED" && event.input?.messages.length);
  const held = { runId: input.runId, lease: randomUUID() };
  const run = new LiveRun({ key, ...held }, beginsTurn ? history : await withLastTurn(key, history), events);
  const known = travellersMessages(history.transcript).length;
  const said = travellersMessages(run.history.transcript).slice(known);
  const stored = await appendOne({
    ...run.nextAppend(),
    lease: undefined,
    opens: { ...held, request: storedRequest(input, spender) },
    searchText: searchTextOf(said),
    title: known === 0 ? titleOf(run.history.transcript) : undefined,
  });
  if (!stored) return false;

  run.confirm();
  log.info({ thread: key, threadId: thread.id, runId: input.runId }, "run started");
  launch({ thread, run, input, spender });
  if (known === 0 && said[0] && thread.namedBy === "state" && input.forwardedProps?.planner !== "built-in")
    inBackground(nameByModel(thread, spender, said[0].text, run.signal));
  return true;
}

/**
 * Stores the run and sets it going, unless the thread has it already. Its events follow number `after`.
 * `admit` may refuse it, and is asked only about a run that is new and valid.
 */
export async function startRun(
  spender: Required<Spender>,
  input: RunAgentInput,
  admit: () => Promise<unknown>,
): Promise<{ thread: FoundThread; after: number }> {
  const name = { ownerId: spender.ownerId, id: input.threadId };
  let admitted: Promise<unknown> | undefined;
  // After losing a race, the loop finds the winning run, and either follows it (same id) or refuses.
  for (;;) {
    const found = await findThread(name);
    const history = found ? await readHistory(found) : emptyHistory;
    if (found) {
      await takeOverIfLapsed(found);
      const after = await startOf(found, history, input.runId);
      if (after !== undefined) return { thread: found, after };
      if (found.runId !== null) throw runLive(found.runId);
    }
    const events = openingOf(history, input, found?.you ?? undefined);
    await (admitted ??= admit().then(() => checkQuota(found?.storedFor ?? name.ownerId)));
    const thread = found ?? (await insertThread(name));
    if (thread && (await open(thread, { history, events, input, spender })))
      return { thread, after: thread.revision };
  }
}

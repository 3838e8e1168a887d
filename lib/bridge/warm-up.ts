import { loadClient } from "@/lib/agent/model/send";
import { UNLIMITED } from "@/lib/agent/model/token-budget";
import type { Cache } from "@/lib/providers/cache";
import { plannerName, type Settings } from "@/lib/settings";
import { executeRun } from "./execute";
import { openingEvents } from "./opening";
import { ThreadHistory } from "./thread-history";

const REQUEST = "We are 2 adults from Oslo, and would like 4 nights in Lisbon, leaving in three weeks.";

const NO_CACHE: Cache = { get: async () => undefined, set: async () => {}, take: async () => false };

/**
 * Plans one trip in memory, with the built-in planner and bundled data, and returns its state. That loads and
 * compiles what a traveller's first plan would otherwise wait for.
 */
export async function warmUp(settings: Settings): Promise<unknown> {
  if (plannerName(settings) === "model") await loadClient();
  const [threadId, history] = ["warm-up", new ThreadHistory()];
  const messages = [{ id: "request", role: "user" as const, content: REQUEST }];
  const input = {
    threadId,
    runId: "run",
    messages,
    tools: [],
    context: [],
    forwardedProps: { planner: "built-in" },
  };
  for (const event of openingEvents(history.transcript, input)) history.add(event);
  const { signal } = new AbortController();
  await executeRun(
    {
      threadId,
      internalThreadId: threadId,
      input,
      history,
      emit: () => {},
      signal,
      cache: NO_CACHE,
      tokens: UNLIMITED,
    },
    { ...settings, OFFLINE: true, DEMO: false, AGENT_URL: undefined },
  );
  return history.transcript.state;
}

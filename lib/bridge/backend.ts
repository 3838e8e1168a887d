import type { RunAgentInput } from "@ag-ui/core";
import type { TokenBudget } from "@/lib/agent/model/token-budget";
import type { Cache } from "@/lib/providers/cache";
import type { Event } from "@/lib/transcript/transcript";

export type { TokenBudget };

export type LogEntry = {
  event: Event;
  /** A provider's own fields, which go back to that provider and never to a client. */
  opaque?: unknown;
};

/** What a backend, ours or an outside one, is handed for one run. */
export type RunContext = {
  /** The client's name for the thread, which goes on the wire. */
  threadId: string;
  /** Unique across owners. */
  internalThreadId: string;
  input: RunAgentInput;
  /** The whole thread, this run's opening included. */
  log: LogEntry[];
  emit: (event: Event, opaque?: unknown) => void;
  signal: AbortSignal;
  cache: Cache;
  tokens: TokenBudget;
};

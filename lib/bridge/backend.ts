import type { RunAgentInput } from "@ag-ui/core";
import type { ModelAccess } from "@/lib/agent/model/choose-model";
import type { TokenBudget } from "@/lib/agent/model/token-budget";
import type { Cache } from "@/lib/providers/cache";
import type { Event } from "@/lib/transcript/transcript";
import type { ThreadHistory } from "./thread-history";

export type { ModelAccess, TokenBudget };

/** What a backend, ours or an outside one, is handed for one run. */
export type RunContext = ModelAccess & {
  /** The client's name for the thread, which goes on the wire. */
  threadId: string;
  /** Unique across owners. */
  internalThreadId: string;
  input: RunAgentInput;
  /** The whole thread, this run's opening included. */
  history: ThreadHistory;
  /** `opaque` holds a provider's own fields, which go back to that provider and never to a client. */
  emit: (event: Event, opaque?: unknown) => void;
  signal: AbortSignal;
  cache: Cache;
};

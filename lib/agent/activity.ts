import type { Usage } from "@/lib/transcript/transcript";
import type { State } from "@/lib/trip/state";

export type Channel = "text" | "reasoning";

/** What the graph does, in its own words. `by` is a card's id, and absent for the coordinator. */
export type Activity =
  | { type: "began"; by?: string; channel: Channel; messageId: string }
  | { type: "wrote"; by?: string; channel: Channel; messageId: string; delta: string }
  | { type: "ended"; by?: string; channel: Channel; messageId: string; stopped?: boolean }
  | {
      type: "called";
      by?: string;
      callId: string;
      name: string;
      args: string;
      messageId?: string;
      opaque?: unknown;
      /** An earlier call whose findings this one brings up to date. */
      replaces?: string;
    }
  | { type: "returned"; by?: string; callId: string; result: string }
  | { type: "delegated"; cardId: string; callId: string; role: string; task: string }
  | { type: "reported"; cardId: string; report: string }
  | { type: "suspended"; cardId: string; questionIds: string[] }
  | { type: "failed"; cardId: string; message: string; code: string }
  | { type: "published"; state: State; undo?: boolean }
  | { type: "spent"; usage: Usage };

import type { Context, Tool as ClientTool } from "@ag-ui/core";
import type { Temporal } from "temporal-polyfill";
import type { Cache } from "@/lib/providers/cache";
import type { Settings } from "@/lib/settings";
import type { Transcript, Turn } from "@/lib/transcript/transcript";
import type { State } from "@/lib/trip/state";
import type { Activity } from "./activity";
import type { Planner } from "./planners/planner";

/** The thread as its log has it. It is current after every `emit`, so the graph keeps no copy of its own. */
export type History = {
  readonly transcript: Transcript;
  /** The turn being answered. */
  readonly turn: Turn;
  readonly state: State;
  /** The state when the traveller's latest message arrived. */
  readonly stateBeforeTurn: State;
  /** The state when the traveller last spoke, by a message or an answer. Changes are told against it. */
  readonly stateLastSeen: State;
  /** What an undo would go back to, once it is loaded. */
  readonly stateBeforeChange: State | undefined;
  /** Reads what the next `count` undos would go back to. A thread can have thousands, so they stay in storage. */
  loadUndos(count: number): Promise<void>;
  /** What the provider attached to a tool call. */
  opaqueOf(callId: string): unknown;
};

/** All that the graph is handed for one run. */
export type AgentRun = {
  id: string;
  now: Temporal.ZonedDateTime;
  /** Decides the units and formats of replies. */
  locale?: string;
  history: History;
  emit: (activity: Activity) => void;
  signal: AbortSignal;
  planner: Planner;
  client: { tools: ClientTool[]; context: Context[] };
  settings: Settings;
  cache: Cache;
};

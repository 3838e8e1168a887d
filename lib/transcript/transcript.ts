import type { AGUIEvent, Interrupt, RunFinishedEvent } from "@ag-ui/core";

export type Event = AGUIEvent;
export type Usage = NonNullable<RunFinishedEvent["usage"]>[number];

type Owned = {
  id: string;
  /** The subagent that it belongs to; absent in the main conversation. */
  owner?: string;
  runId?: string;
};

export type Message = Owned & {
  kind: "message";
  role: "user" | "assistant" | "reasoning";
  text: string;
  /** `stopped` was left unfinished by Stop or a failure. `superseded` was cut off by a crash and written again. */
  status: "streaming" | "complete" | "stopped" | "superseded";
};

export type ToolCall = Owned & {
  kind: "toolCall";
  name: string;
  /** As sent: usually JSON, but not always. */
  args: string;
  /** Its arguments are still arriving. */
  streaming: boolean;
  /** The assistant message that made it, which calls of one step share. */
  messageId?: string;
  result?: string;
};

export type Subagent = Owned & {
  kind: "subagent";
  /** Empty until it is announced. */
  name: string;
  description?: string;
  toolCallId?: string;
  status: "running" | "complete" | "error";
  /** Suspended on a question, and still `running`. */
  waiting?: boolean;
  result?: unknown;
  error?: { message: string; code?: string };
  state?: unknown;
  startedAt?: number;
  endedAt?: number;
};

export type Part = Message | ToolCall | Subagent;

export type Run = {
  id: string;
  status: "running" | "finished" | "interrupted" | "cancelled" | "error";
  error?: { message: string; code?: string };
  usage?: Usage[];
  startedAt?: number;
  endedAt?: number;
};

/** A traveller's message and all that follows from it. An event replaces only the turn that it touches. */
export type Turn = {
  id: string;
  /** In order of appearance, at every depth; `partsOf` picks out one level. */
  parts: Part[];
  /** More than one after an answer or a Retry. Direct edits are not among them. */
  runs: Run[];
};

export type Transcript = {
  turns: Turn[];
  /** Not validated: an outside backend may send anything. */
  state: unknown;
  /** The questions that wait for an answer. */
  interrupts: Interrupt[];
  /** How many changes to the state can be undone. */
  undoDepth: number;
  /** The run that has started and not ended. */
  live?: { runId: string; edit: boolean; stateEvents: number };
};

export const emptyTranscript: Transcript = { turns: [], state: {}, interrupts: [], undoDepth: 0 };

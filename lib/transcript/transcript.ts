import type { AGUIEvent, Interrupt, ResumeEntry, TokenUsage } from "@ag-ui/core";

type WithPlainType<E> = E extends AGUIEvent ? Omit<E, "type"> & { type: `${E["type"]}` } : never;

/** An AG-UI event whose `type` is a plain string, so that the browser need not load the package's enum. */
export type Event = WithPlainType<AGUIEvent>;
export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;
export type Usage = TokenUsage;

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
  /** The member who sent it. */
  by?: string;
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
  /** An earlier call that this one brings up to date, and which is then not shown. */
  replaces?: string;
  result?: string;
  /** The id of the message that carried the result. */
  resultId?: string;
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
  /** The answers that it was started with. */
  resume?: ResumeEntry[];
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

/** A step or a stretch of reasoning. Neither is shown, but a run cannot finish while one is open. */
export type HiddenSpan = { kind: "step" | "reasoning"; id: string; owner?: string };

export type Transcript = {
  turns: Turn[];
  /** Not validated: an outside backend may send anything. */
  state: unknown;
  /** The questions that wait for an answer. */
  interrupts: Interrupt[];
  /** How many changes to the state can be undone. */
  undoDepth: number;
  /** The run that has started and not ended. */
  live?: { runId: string; edit: boolean; spans: HiddenSpan[]; by?: string };
};

export const emptyTranscript: Transcript = { turns: [], state: {}, interrupts: [], undoDepth: 0 };

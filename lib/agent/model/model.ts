import type { Usage } from "@/lib/transcript/transcript";
import type { PlannedCall, Write } from "../planners/planner";
import type { ToolSpec } from "../tool-calls/tool";

export type ReasoningDetail = Record<string, unknown>;
export type OutputItem = Record<string, unknown> & { type: string };

/** What a provider wants back with a message of its own that holds calls. */
export type Carried = {
  /** The endpoint that wrote it. Absent from what 0.1.0 stored. */
  issuer?: string;
  reasoning_content?: string;
  reasoning_details?: ReasoningDetail[];
  /** The items of a Responses reply in their order, with the reasoning encrypted. */
  output?: OutputItem[];
};

export type ChatToolCall = {
  id: string;
  type: "function";
  function: { name: string; arguments: string };
  /** Gemini's thought signature. */
  extra_content?: object;
};

export type AssistantMessage = Carried & {
  role: "assistant";
  content: string | null;
  tool_calls?: ChatToolCall[];
};

/** A history is written in the shape of Chat Completions, whichever API it is sent to. */
export type ChatMessage =
  /** `picture` is a data URL. */
  | { role: "system" | "user"; content: string; picture?: string }
  | AssistantMessage
  | { role: "tool"; tool_call_id: string; content: string };

/** What a provider wants back with a call: its id, and fields for the call and for the call's message. */
export type Opaque = { id?: string; call?: Pick<ChatToolCall, "extra_content">; message?: Carried };

export type ModelRequest = {
  messages: ChatMessage[];
  tools: ToolSpec[];
  signal: AbortSignal;
  write: Write;
  onUsage?: (usage: Usage) => void;
  /** For the answer. Room for thinking is added to it. */
  maxOutputTokens?: number;
  /** A reply that reaches its limit is not asked for again with more room. */
  isOneTry?: boolean;
};

/** Streams a reply through `write` and resolves to its calls. It rejects with a `Failure` unless every call is whole. */
export type Model = (request: ModelRequest) => Promise<PlannedCall[]>;

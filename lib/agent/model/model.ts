import type { Usage } from "@/lib/transcript/transcript";
import type { Call, Write } from "../planners/planner";
import type { ToolSpec } from "../tool";

type ChatToolCall = { id: string; type: "function"; function: { name: string; arguments: string } };

/** A message of the Chat Completions API. */
export type ChatMessage =
  | { role: "system" | "user"; content: string }
  | { role: "assistant"; content: string | null; tool_calls?: ChatToolCall[] }
  | { role: "tool"; tool_call_id: string; content: string };

/** What a provider wants back with a call: its id, and fields for the call and for the call's message. */
export type Opaque = { id?: string; call?: object; message?: object };

export type ModelRequest = {
  messages: ChatMessage[];
  tools: ToolSpec[];
  signal: AbortSignal;
  write: Write;
  onUsage?: (usage: Usage) => void;
  maxOutputTokens?: number;
};

/** Streams a reply through `write` and resolves to its calls. It rejects with a `Failure` unless the reply is whole. */
export type Model = (request: ModelRequest) => Promise<Call[]>;

import type { IncomingHttpHeaders } from "node:http";
import type { ChatMessage } from "@/lib/agent/model/model";

export type RequestBody = Record<string, unknown> & {
  model: string;
  messages: (ChatMessage | { role: "developer"; content: string })[];
  tools?: {
    type: string;
    function: { name: string; strict?: boolean; parameters?: Record<string, unknown> };
  }[];
};

export type ScriptedRequest = {
  /** Told apart by the tools on offer, as the contract allows. */
  from: "coordinator" | "specialist" | "title";
  /** The last user message: the traveller's, or a specialist's task. */
  said: string;
  /** The tool results since then. */
  results: string[];
  /** As the model reads it, in the shape of Chat Completions whichever API was asked. */
  body: RequestBody;
  /** The body as it was sent. */
  sent: Record<string, unknown>;
  path: string;
  headers: IncomingHttpHeaders;
};

export type ScriptedReply = {
  text?: string;
  reasoning?: string;
  /** Arguments given as a string are sent as they are. */
  calls?: { name: string; args: object | string }[];
  /** Sent in place of the three above, to imitate a provider's quirk on Chat Completions. */
  deltas?: object[];
  /** Thinking that is never shown. Where it takes the whole output limit, nothing else is sent. */
  thinkingTokens?: number;
  /** The finish reason, or how the stream goes wrong: it ends without one, breaks, or hangs. */
  ending?:
    "stop" | "tool_calls" | "length" | "content_filter" | "none" | "broken" | "stalled" | { error: object };
  /** An HTTP error in place of a stream. */
  refusal?: { status: number; message?: string; headers?: Record<string, string>; body?: object | string };
  pace?: Pace;
};

export type Pace = { firstTokenMs: number; tokensPerSecond: number };

/** A request that a script leaves unanswered gets the sensible model's reply. */
export type Script = (
  request: ScriptedRequest,
) => ScriptedReply | undefined | Promise<ScriptedReply | undefined>;

export function readRequest(body: RequestBody): Omit<ScriptedRequest, "sent" | "path" | "headers"> {
  const tools = body.tools?.map((tool) => tool.function.name) ?? [];
  const asked = body.messages.findLastIndex(({ role }) => role === "user");
  const isTitle = tools.length === 0 && /\btitle\b/.test(body.messages[0]?.content ?? "");
  return {
    from: tools.includes("task") ? "coordinator" : isTitle ? "title" : "specialist",
    said: body.messages[asked]?.content ?? "",
    results: body.messages
      .slice(asked)
      .flatMap((message) => (message.role === "tool" ? [message.content] : [])),
    body,
  };
}

import type { Api } from "./api";
import { mergedDetails } from "./carried";
import type { AssistantMessage, ChatMessage } from "./model";
import { traitsOf } from "./traits";

/** Google's stand-in, for a call that Gemini did not make itself. It refuses a step whose first call has no signature. */
const UNSIGNED = { google: { thought_signature: "skip_thought_signature_validator" } };

function asSent({ output: _, ...message }: AssistantMessage, mustSign: boolean): AssistantMessage {
  const { reasoning_details: details, tool_calls: calls } = message;
  return {
    ...message,
    // 0.1.0 stored them in pieces.
    reasoning_details: details && mergedDetails(details),
    tool_calls: calls?.map((call, position) =>
      mustSign && position === 0 ? { ...call, extra_content: call.extra_content ?? UNSIGNED } : call,
    ),
  };
}

function withPicture(message: Exclude<ChatMessage, AssistantMessage>): object {
  if (message.role === "tool" || !message.picture) return message;
  const { role, content: text, picture: url } = message;
  return {
    role,
    content: [
      { type: "text", text },
      { type: "image_url", image_url: { url } },
    ],
  };
}

export const chatApi: Api = {
  body(endpoint, { messages, tools, limit }) {
    const { effort, limitName, needsThoughtSignatures } = traitsOf(endpoint);
    return {
      model: endpoint.model,
      tools: tools.length > 0 ? tools.map((tool) => ({ type: "function", function: tool })) : undefined,
      messages: messages.map((message) =>
        message.role === "assistant" ? asSent(message, needsThoughtSignatures) : withPicture(message),
      ),
      stream: true,
      stream_options: { include_usage: true },
      reasoning_effort: effort,
      [limitName]: limit,
    };
  },
  reader: () => (chunk) => chunk,
};

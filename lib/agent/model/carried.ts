import { createHash } from "node:crypto";
import type { Endpoint } from "./endpoint";
import type { AssistantMessage, ChatMessage, ReasoningDetail } from "./model";

const digest = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 16);

/** Signed or encrypted reasoning is valid only for the model and the account that it came from. */
export const issuerOf = ({ url, model, key }: Endpoint) => digest(`${url.href} ${model} ${key}`);

/** A history as this endpoint can take it: a thread may have been another provider's, or another key's. */
export function historyFor(endpoint: Endpoint, messages: ChatMessage[]): ChatMessage[] {
  const own = issuerOf(endpoint);
  // 0.1.0 named no issuer, and knew only the deployment's endpoint.
  const unnamed = endpoint.owner === "deployment" ? own : undefined;
  let idFor = (id: string) => id;
  return messages.map((message) => {
    if (message.role === "tool") return { ...message, tool_call_id: idFor(message.tool_call_id) };
    if (message.role !== "assistant") return message;
    const { issuer = unnamed, ...rest } = message;
    idFor = issuer === own ? (id) => id : portableId;
    return issuer === own ? rest : withNothingCarried(message);
  });
}

/** Some providers' ids, such as `functions.task:0`, are refused by others. */
const portableId = (id: string) => (/^[\w-]{1,40}$/.test(id) ? id : `call_${digest(id)}`);

function withNothingCarried({ role, content, tool_calls }: AssistantMessage): AssistantMessage {
  const calls = tool_calls?.map(({ extra_content: _, ...call }) => ({ ...call, id: portableId(call.id) }));
  return { role, content, tool_calls: calls };
}

/** OpenRouter streams one block of reasoning in pieces, its signature last. Claude refuses them unless they are whole. */
export function mergedDetails(pieces: ReasoningDetail[]): ReasoningDetail[] {
  const blocks: ReasoningDetail[] = [];
  for (const piece of pieces) {
    // An encrypted block comes whole, and Gemini gives each the same index.
    const block = piece.data
      ? undefined
      : blocks.findLast(({ type, index }) => type === piece.type && index === piece.index);
    if (!block) blocks.push({ ...piece });
    else {
      for (const [field, value] of Object.entries(piece)) {
        const before = block[field];
        const isText = (field === "text" || field === "summary") && typeof value === "string";
        block[field] = isText && typeof before === "string" ? before + value : value || (before ?? value);
      }
    }
  }
  return blocks;
}

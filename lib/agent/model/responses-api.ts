import type { Api } from "./api";
import type { AssistantMessage, ChatMessage, ChatToolCall } from "./model";
import { responsesReader } from "./responses-reader";
import { traitsOf } from "./traits";

const asItem = ({ id, function: call }: ChatToolCall) => ({ type: "function_call", call_id: id, ...call });

/** OpenAI wants each piece of reasoning back before the very item that followed it, so it is all or nothing. */
function stepItems({ content, tool_calls: calls = [], output = [] }: AssistantMessage): object[] {
  const items = calls.map(asItem);
  if (output.length > 0 && output.filter(({ type }) => type === "function_call").length === items.length)
    return output.map((item) => (item.type === "function_call" ? { ...item, ...items.shift() } : item));
  const phase = items.length > 0 ? "commentary" : "final_answer";
  return content ? [{ role: "assistant", content, phase }, ...items] : items;
}

function itemsOf(message: ChatMessage): object[] {
  if (message.role === "assistant") return stepItems(message);
  if (message.role !== "tool") {
    const { role, content: text, picture } = message;
    return [
      {
        role,
        content: picture
          ? [
              { type: "input_text", text },
              { type: "input_image", image_url: picture },
            ]
          : text,
      },
    ];
  }
  return [{ type: "function_call_output", call_id: message.tool_call_id, output: message.content }];
}

/** Nothing is stored at the provider, so reasoning comes encrypted and goes back with the next request. */
export const responsesApi: Api = {
  body(endpoint, { messages, tools, limit }) {
    const { effort } = traitsOf(endpoint);
    return {
      model: endpoint.model,
      // Strict is the default here, and makes the model fill in every optional field.
      tools:
        tools.length > 0 ? tools.map((tool) => ({ type: "function", ...tool, strict: false })) : undefined,
      input: messages.flatMap(itemsOf),
      stream: true,
      store: false,
      max_output_tokens: limit,
      ...(effort && { reasoning: { effort }, include: ["reasoning.encrypted_content"] }),
    };
  },
  reader: responsesReader,
};

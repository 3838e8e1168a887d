import { effortFaults, reasons, toolFaults } from "./openai-rules";
import type { RequestBody } from "./script";

type Item = Record<string, string | undefined>;
export type ResponsesBody = Record<string, unknown> & {
  model: string;
  input: Item[];
  tools?: { type: string; name: string; strict?: boolean; parameters?: Record<string, unknown> }[];
  reasoning?: { effort?: string };
  include?: string[];
  max_output_tokens?: number;
};

// prettier-ignore
const PARAMETERS = [
  "model", "input", "instructions", "tools", "tool_choice", "parallel_tool_calls", "stream", "store", "include",
  "reasoning", "max_output_tokens", "text", "prompt_cache_key",
];
const ITEM_FIELDS: Record<string, string[]> = {
  message: ["role", "content", "phase", "status"],
  reasoning: ["summary", "encrypted_content"],
  function_call: ["call_id", "name", "arguments", "status"],
  function_call_output: ["call_id", "output"],
};

/** Only the account that reasoning was encrypted for can send it back. */
export const encryptedFor = (key: string) => `sealed-${Buffer.from(key).toString("hex")}`;
export const itemAfter = (reasoningId: string) => `${reasoningId}_next`;

/** Why OpenAI's Responses API would answer this request with a 400, if it would. */
export function* responsesFaults(body: ResponsesBody, key: string): Generator<string> {
  for (const name of Object.keys(body)) if (!PARAMETERS.includes(name)) yield `Unknown parameter: '${name}'.`;
  if (body.include?.length && !reasons(body.model))
    yield "Encrypted content is not supported with this model.";
  if (body.tools?.some(({ name }) => !name)) yield "Missing required parameter: 'tools[0].name'.";
  yield* effortFaults(body.model, body.reasoning?.effort, "reasoning.effort");
  yield* toolFaults(asChatBody(body));

  const waiting = new Set<string | undefined>();
  for (const [index, { type = "message", id = "", ...item }] of body.input.entries()) {
    const unknown = Object.keys(item).find((name) => !ITEM_FIELDS[type]?.includes(name));
    if (unknown) yield `Unknown parameter: 'input[${index}].${unknown}'.`;
    if (type === "message" && !item.content) yield `Invalid 'input[${index}].content'.`;
    if (type === "function_call") waiting.add(item.call_id);
    if (type === "function_call_output" && !waiting.delete(item.call_id))
      yield `No tool call found for function call output with call_id ${item.call_id}.`;
    if (id.endsWith("_next") && itemAfter(body.input[index - 1]?.id ?? "") !== id)
      yield `Item '${id}' was provided without its required 'reasoning' item.`;
    if (type !== "reasoning") continue;
    if (!item.encrypted_content)
      yield `Item with id '${id}' not found. Items are not persisted when store is false.`;
    if (item.encrypted_content !== encryptedFor(key))
      yield `The encrypted content for item ${id} could not be verified.`;
    if (body.input[index + 1]?.id !== itemAfter(id))
      yield `Item '${id}' of type 'reasoning' was provided without its required following item.`;
  }
  if (waiting.size > 0) yield `No tool output found for function call ${[...waiting][0]}.`;
}

/** So that one script can answer either API. */
export function asChatBody({ model, input, tools, max_output_tokens }: ResponsesBody): RequestBody {
  const messages = input.flatMap((item): RequestBody["messages"] => {
    const { type = "message", call_id: id = "", name = "", arguments: args = "", output = "" } = item;
    if (type === "function_call_output") return [{ role: "tool", tool_call_id: id, content: output }];
    if (type === "message") return [{ role: item.role as "user", content: textOf(item.content) }];
    const call = { id, type: "function" as const, function: { name, arguments: args } };
    return type === "function_call" ? [{ role: "assistant", content: null, tool_calls: [call] }] : [];
  });
  return {
    model,
    messages,
    max_completion_tokens: max_output_tokens,
    // Unlike Chat Completions, it is strict unless told otherwise.
    tools: tools?.map(({ type, strict = true, ...tool }) => ({ type, function: { ...tool, strict } })),
  };
}

const textOf = (content: string | { text: string }[] = "") =>
  typeof content === "string" ? content : content.map(({ text }) => text).join("");

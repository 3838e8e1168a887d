import type { RequestBody } from "./script";

/** Why Claude or Gemini, directly or through OpenRouter, would answer this request with a 400. */
export function* otherFaults({ model, messages }: RequestBody): Generator<string> {
  const asked = messages.findLastIndex(({ role }) => role === "user");
  for (const [index, message] of messages.entries()) {
    if (message.role !== "assistant") continue;
    const { reasoning_details: details = [], tool_calls: calls = [] } = message;
    if (model.includes("claude")) {
      if (details.some(({ type, text, signature }) => type === "reasoning.text" && !(text && signature)))
        yield `messages.${index}.content.0: Invalid signature in thinking block`;
      if (calls.some(({ id }) => !/^[\w-]+$/.test(id))) yield `messages.${index}: tool_use.id is not valid`;
    }
    if (model.startsWith("gemini-") && index > asked && calls[0] && !calls[0].extra_content)
      yield "Function call is missing a thought_signature in functionCall parts.";
  }
}

/** The request as Ollama's gpt-oss template shows it to the model: nothing below the top of a schema. */
export function asOllamaReadsIt({ max_completion_tokens: _, ...body }: RequestBody): RequestBody {
  const tools = body.tools?.map(({ type, function: tool }) => {
    const fields = Object.entries(
      (tool.parameters?.properties ?? {}) as Record<string, Record<string, unknown>>,
    );
    const bare = fields.map(([name, field]) => [name, { type: field.type, description: field.description }]);
    return { type, function: { ...tool, parameters: { properties: Object.fromEntries(bare) } } };
  });
  return { ...body, tools };
}

import type { RequestBody } from "./script";

type Schema = Record<string, unknown>;

const REFUSED_BY_REASONING_MODELS = [
  "max_tokens",
  "top_p",
  "stop",
  "logprobs",
  "logit_bias",
  "presence_penalty",
  "frequency_penalty",
];
const OTHER_PARAMETERS = [
  "model",
  "messages",
  "tools",
  "tool_choice",
  "parallel_tool_calls",
  "stream",
  "stream_options",
  "temperature",
  "reasoning_effort",
  "max_completion_tokens",
];

/** Why OpenAI's Chat Completions would answer this request with a 400, if it would. */
export function openAiWouldRefuse(body: RequestBody): string | undefined {
  return [...parameterFaults(body), ...toolFaults(body), ...messageFaults(body)][0];
}

function* parameterFaults(body: RequestBody) {
  const reasons = /^(gpt-5|o\d)/.test(body.model);
  for (const name of Object.keys(body)) {
    if (REFUSED_BY_REASONING_MODELS.includes(name)) {
      if (reasons) yield `Unsupported parameter: '${name}' is not supported with this model.`;
    } else if (!OTHER_PARAMETERS.includes(name)) yield `Unrecognized request argument supplied: ${name}`;
  }
  if (reasons && (body.temperature ?? 1) !== 1)
    yield "Unsupported value: 'temperature' must be 1 with this model.";
  if (!reasons && body.reasoning_effort) yield "Unsupported parameter: 'reasoning_effort'.";
  if (
    body.model === "gpt-5-mini" &&
    ![undefined, "minimal", "low", "medium", "high"].includes(body.reasoning_effort as string)
  ) {
    yield "Unsupported value: 'reasoning_effort'.";
  }
  if (body.stream_options && !body.stream) yield "'stream_options' needs 'stream'.";
}

function* toolFaults({ tools }: RequestBody) {
  if (tools && (tools.length === 0 || tools.length > 128)) yield "Invalid 'tools': expected 1 to 128.";
  for (const { name, strict, parameters = { type: "object" } } of tools?.map((tool) => tool.function) ?? []) {
    if (!/^[\w-]{1,64}$/.test(name)) yield `Invalid function name '${name}'.`;
    if (
      parameters.type !== "object" ||
      ["oneOf", "anyOf", "allOf", "enum", "not"].some((key) => key in parameters)
    ) {
      yield `Invalid schema for function '${name}': the top level must be a plain object.`;
    }
    for (const fault of schemaFaults(parameters, strict))
      yield `Invalid schema for function '${name}': ${fault}`;
  }
}

function* schemaFaults(schema: Schema, strict: boolean | undefined): Generator<string> {
  const properties = (schema.properties ?? {}) as Record<string, Schema>;
  if (schema.type === "array" && !schema.items) yield "array schema missing items.";
  if (strict && schema.oneOf) yield "'oneOf' is not permitted.";
  if (strict && schema.type === "object") {
    if (schema.additionalProperties !== false) yield "'additionalProperties' must be false.";
    const required = (schema.required ?? []) as string[];
    if (Object.keys(properties).some((key) => !required.includes(key)))
      yield "'required' must hold every property.";
  }
  const inner = [
    ...Object.values(properties),
    ...([schema.items ?? [], schema.anyOf ?? []].flat() as Schema[]),
  ];
  for (const child of inner) yield* schemaFaults(child, strict);
}

function* messageFaults({ messages }: RequestBody) {
  const waiting = new Set<string>();
  for (const message of messages) {
    if (message.content?.isWellFormed() === false) yield "The body is not valid JSON.";
    if (message.role === "tool") {
      if (!waiting.delete(message.tool_call_id))
        yield "A message with role 'tool' must answer a preceding call.";
      continue;
    }
    if (waiting.size > 0) break;
    const calls = (message.role === "assistant" && message.tool_calls) || [];
    if (typeof message.content !== "string" && calls.length === 0)
      yield "Invalid 'content': expected a string.";
    for (const { id } of calls) {
      if (!id || id.length > 40 || waiting.has(id)) yield `Invalid tool call id '${id}'.`;
      waiting.add(id);
    }
  }
  if (waiting.size > 0) yield "An assistant message with 'tool_calls' must be followed by a result for each.";
}

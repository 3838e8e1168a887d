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

export const reasons = (model: string) => /^(gpt-[56]|o\d)/.test(model);

/** Why OpenAI's Chat Completions would answer this request with a 400, if it would. */
export const chatFaults = (body: RequestBody) => [
  ...parameterFaults(body),
  ...toolFaults(body),
  ...messageFaults(body),
];

/** What only OpenAI's own host refuses. A gateway reaches these models through the Responses API. */
export function* faultsAtOpenAi({ model, tools, reasoning_effort: effort, messages }: RequestBody) {
  if (model === "gpt-5-mini") yield "The model gpt-5-mini has been shut down.";
  if (tools && /^gpt-6.*-(sol|astra)/.test(model)) yield `Function tools with ${model} need /v1/responses.`;
  if (tools && model.startsWith("gpt-6") && effort !== "none")
    yield "To use function tools, use /v1/responses or set reasoning_effort to 'none'.";
  const known = ["role", "content", "tool_calls", "tool_call_id"];
  for (const name of messages.flatMap((message) => Object.keys(message)))
    if (!known.includes(name)) yield `Unknown parameter: 'messages.${name}'.`;
}

export function* effortFaults(model: string, effort: unknown, name: string) {
  if (effort && model.startsWith("gpt-4")) yield `Unsupported parameter: '${name}'.`;
  if (effort === "minimal" && model.startsWith("gpt-6"))
    yield `Unsupported value: '${name}' cannot be 'minimal'.`;
}

function* parameterFaults(body: RequestBody) {
  for (const name of Object.keys(body)) {
    if (REFUSED_BY_REASONING_MODELS.includes(name)) {
      if (reasons(body.model)) yield `Unsupported parameter: '${name}' is not supported with this model.`;
    } else if (!OTHER_PARAMETERS.includes(name)) yield `Unrecognized request argument supplied: ${name}`;
  }
  if (reasons(body.model) && (body.temperature ?? 1) !== 1)
    yield "Unsupported value: 'temperature' must be 1 with this model.";
  yield* effortFaults(body.model, body.reasoning_effort, "reasoning_effort");
  if (body.stream_options && !body.stream) yield "'stream_options' needs 'stream'.";
}

export function* toolFaults({ tools }: RequestBody) {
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
    if (message.role === "user" && Array.isArray(message.content)) continue;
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

import type { Settings } from "@/lib/settings";
import { Failure } from "../failure";
import { asAccepted } from "./amendments";
import type { Model, ModelRequest } from "./model";
import { withoutSecrets } from "./model-errors";
import { readStream } from "./read-stream";
import { Reply } from "./reply";
import { send } from "./send";
import { type Charge, charge, type TokenBudget } from "./token-budget";

/** Any OpenAI-compatible Chat Completions endpoint, within the token budget. */
export function connectModel(settings: Settings, tokens: TokenBudget): Model {
  return async (request) => {
    const { body, maxOutputTokens } = requestBody(settings, request);
    const seconds = settings.MODEL_TIMEOUT_SECONDS;
    const stall = new AbortController();
    const watchdog = setTimeout(
      () =>
        stall.abort(
          new Failure(
            "model_timeout",
            `The model sent nothing for ${seconds} seconds, so the request timed out.`,
          ),
        ),
      seconds * 1000,
    );
    const signal = AbortSignal.any([request.signal, stall.signal]);
    const reply = new Reply(request.write);
    let answered: Charge | undefined;
    try {
      const sent = await send(settings, body, signal, (json) => charge(tokens, json, maxOutputTokens));
      answered = sent.charge;
      await readStream(sent.stream, (chunk) => {
        watchdog.refresh();
        reply.add(chunk);
      });
      return reply.finish();
    } catch (error) {
      signal.throwIfAborted();
      throw error instanceof Failure
        ? new Failure(error.code, withoutSecrets(error.message, settings))
        : error;
    } finally {
      clearTimeout(watchdog);
      if (reply.usage) request.onUsage?.({ model: String(asAccepted(settings, body).model), ...reply.usage });
      await answered?.settle({ totalTokens: reply.usage?.totalTokens, characters: reply.characters });
    }
  };
}

/** OpenAI's reasoning models refuse `temperature`, `top_p`, `stop` and `max_tokens`, so none is sent to them. */
function requestBody({ OPENAI_MODEL: model, OPENAI_REASONING_EFFORT }: Settings, request: ModelRequest) {
  const isReasoningModel = /(^|\/)(o\d|gpt-([5-9]|oss))/.test(model) && !model.includes("-chat");
  const effort = OPENAI_REASONING_EFFORT ?? (isReasoningModel ? "low" : undefined);
  // Reasoning counts as output.
  const thinksLong = effort !== undefined && !["none", "minimal", "low"].includes(effort);
  const maxOutputTokens = thinksLong ? 16_000 : (request.maxOutputTokens ?? 4000);
  // Not `strict`: that would make every field of the brief required, and few other providers have it.
  const tools = request.tools.map(({ name, description, parameters }) => ({
    type: "function",
    function: { name, description, parameters },
  }));
  const body = {
    model,
    ...(tools.length > 0 && { tools }),
    messages: request.messages,
    stream: true,
    stream_options: { include_usage: true },
    reasoning_effort: effort,
    [isReasoningModel ? "max_completion_tokens" : "max_tokens"]: maxOutputTokens,
  };
  return { body, maxOutputTokens };
}

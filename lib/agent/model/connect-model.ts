import { Failure } from "../failure";
import type { Write } from "../planners/planner";
import { historyFor, issuerOf } from "./carried";
import { chatApi } from "./chat-api";
import type { Endpoint } from "./endpoint";
import type { Model, ModelRequest } from "./model";
import { withoutKey } from "./model-errors";
import { readStream } from "./read-stream";
import { Reply } from "./reply";
import { responsesApi } from "./responses-api";
import { loadClient, send } from "./send";
import { spelledOut } from "./spell-out";
import { type Charge, charge, type TokenBudget } from "./token-budget";
import { traitsOf } from "./traits";

const APIS = { chat: chatApi, responses: responsesApi };
const ANSWER_TOKENS = 4000;
/** What a second try is given beyond the first, at most. A call that was under way gets twice its room. */
const MORE_TOKENS = 12_000;
const CUT_SHORT = "\n\n_(Cut short at the model's length limit.)_";

/** Any OpenAI-compatible endpoint, within the token budget. */
export function connectModel(endpoint: Endpoint, tokens: TokenBudget): Model {
  return async (request) => {
    const limit = (request.maxOutputTokens ?? ANSWER_TOKENS) + traitsOf(endpoint).thinkingTokens;
    let reply = await ask(endpoint, tokens, request, limit);
    if (!request.isOneTry && reply.ranOutOfRoom && (reply.hasCalls || !reply.hasText)) {
      // Half a call cannot be carried out. What was said before it is on the page already.
      const write: Write = reply.hasText ? () => {} : request.write;
      reply = await ask(
        endpoint,
        tokens,
        { ...request, write },
        limit + (reply.hasCalls ? Math.min(limit, MORE_TOKENS) : MORE_TOKENS),
      );
    }
    const calls = reply.finish(issuerOf(endpoint));
    if (reply.ranOutOfRoom) request.write(CUT_SHORT);
    return calls;
  };
}

async function ask(endpoint: Endpoint, tokens: TokenBudget, request: ModelRequest, limit: number) {
  const api = APIS[endpoint.api];
  const specs = request.tools.map(({ name, description, parameters }) => ({ name, description, parameters }));
  const tools = traitsOf(endpoint).dropsNestedSchemas ? specs.map(spelledOut) : specs;
  const body = api.body(endpoint, { messages: historyFor(endpoint, request.messages), tools, limit });

  // The client loads before the silence timer starts, so that loading does not count against the model.
  await loadClient();
  const silence = watchForSilence(endpoint.silenceSeconds);
  const signal = AbortSignal.any([request.signal, silence.signal]);
  const [reply, read] = [new Reply(request.write, limit), api.reader()];
  let answered: Charge | undefined;
  try {
    const sent = await send(endpoint, body, { signal, chargeFor: (json) => charge(tokens, json, limit) });
    answered = sent.charge;
    await readStream(sent.stream, (event) => {
      silence.timer.refresh();
      const chunk = read(event);
      reply.add(chunk);
      return chunk.isLast === true;
    });
    reply.end();
    return reply;
  } catch (error) {
    signal.throwIfAborted();
    throw error instanceof Failure ? new Failure(error.code, withoutKey(error.message, endpoint.key)) : error;
  } finally {
    clearTimeout(silence.timer);
    if (reply.usage) request.onUsage?.({ model: endpoint.model, ...reply.usage });
    await answered?.settle({ totalTokens: reply.usage?.totalTokens, characters: reply.characters });
  }
}

function watchForSilence(seconds: number) {
  const stall = new AbortController();
  const message = `The model sent nothing for ${seconds} seconds, so the request timed out.`;
  const timer = setTimeout(() => stall.abort(new Failure("model_timeout", message)), seconds * 1000);
  return { signal: stall.signal, timer };
}

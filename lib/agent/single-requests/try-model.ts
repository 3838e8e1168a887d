import { offeredTools } from "../coordinator/tools/coordinator-tools";
import { Failure } from "../failure";
import { isJson } from "../tool-calls/is-json";
import { connectModel } from "../model/connect-model";
import type { Endpoint } from "../model/endpoint";
import { UNLIMITED } from "../model/token-budget";
import { COORDINATOR_PROMPT } from "../planners/model/prompts";
import { traitsOf } from "../model/traits";

/** Several times what the call needs, and little enough that a slow model that rambles is soon done. */
const CALL_TOKENS = 400;
const REASONING_TOKENS = 2000;

/** Asks for the first step of a trip, with the real prompt and tools. Rejects with a `Failure` unless a tool is called. */
export async function tryModel(endpoint: Endpoint, signal: AbortSignal): Promise<void> {
  const today = new Date().toISOString().slice(0, 10);
  const model = connectModel(endpoint, UNLIMITED);
  const calls = await model({
    messages: [
      {
        role: "system",
        content: `${COORDINATOR_PROMPT}\n\nCall update_brief alone, with no outline. Today is ${today}.`,
      },
      { role: "user", content: "From Oslo to Lisbon, leaving tomorrow for three nights, two adults." },
    ],
    tools: offeredTools({ client: { tools: [], context: [] } }),
    signal,
    write: () => {},
    maxOutputTokens: CALL_TOKENS + (traitsOf(endpoint).effort ? REASONING_TOKENS : 0),
    isOneTry: true,
  });
  if (calls.some(({ args }) => isJson(args))) return;
  throw new Failure(
    "model_no_tools",
    `${endpoint.model} answered without calling a tool. Choose a model that supports tool calls.`,
  );
}

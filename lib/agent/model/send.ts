import { once as firstEvent } from "node:events";
import { once } from "@/lib/trip/basics/once";
import type { Body } from "./api";
import type { Endpoint } from "./endpoint";
import { refusal, unreachable } from "./model-errors";
import type { Answered, Refused } from "./post";
import type { Charge } from "./token-budget";

const RETRIES = 2;
/** The client would wait as long as Retry-After says, with the traveller told nothing. */
const RETRY_WINDOW_MS = 8000;
/** A request means the same without these, and some endpoints refuse them. */
const DISPENSABLE = ["stream_options", "max_completion_tokens", "max_tokens"];

type Sending = { signal: AbortSignal; chargeFor: (json: string) => Promise<Charge> };

/** Loaded on demand: both modules are large, and an install without a model never needs them. */
export const loadClient = once(async () => {
  const [{ OpenAIClient }, { post }] = await Promise.all([import("@langchain/openai"), import("./post")]);
  return { Client: OpenAIClient, post };
});

/** Posts a request and resolves to the reply's body, with its charge still to settle. */
export async function send(endpoint: Endpoint, body: Body, sending: Sending): Promise<Answered> {
  // A lone surrogate is not valid JSON to OpenAI.
  const json = JSON.stringify(body, (_, value: unknown) =>
    typeof value === "string" ? value.toWellFormed() : value,
  );
  const outcome = await withRetries(endpoint, json, sending);
  if ("stream" in outcome) return outcome;
  sending.signal.throwIfAborted();
  if (outcome instanceof Error) throw unreachable(endpoint, outcome);

  const isAboutBody = outcome.status === 400 || outcome.status === 422;
  const refused = DISPENSABLE.find((name) => body[name] !== undefined && outcome.text.includes(name));
  if (isAboutBody && refused) return send(endpoint, { ...body, [refused]: undefined }, sending);
  throw refusal(endpoint, outcome);
}

/**
 * The client decides what is tried again, and when. Each try goes through `post`, which charges it and keeps the
 * stream for us to read. The client's headers stay behind: it fills them from the deployment's environment, which
 * must never travel with a traveller's key.
 */
async function withRetries(endpoint: Endpoint, json: string, { signal, chargeFor }: Sending) {
  const { Client, post } = await loadClient();
  const giveUpAt = Date.now() + RETRY_WINDOW_MS;
  const enough = new AbortController();
  const over = AbortSignal.any([signal, enough.signal]);
  let latest: Promise<Answered | Refused | Error> | undefined;

  async function fetch(): Promise<Response> {
    latest = chargeFor(json).then((charge) => post(endpoint, json, charge, signal));
    const outcome = await latest.catch(() => undefined);
    if (outcome && "stream" in outcome) return new Response();
    if (!outcome || isHopeless(outcome, giveUpAt)) enough.abort();
    if (!outcome || outcome instanceof Error) throw new Error("There was no answer.");
    const { status, retryAfterMs } = outcome;
    return new Response(null, { status, headers: { "retry-after-ms": String(retryAfterMs ?? "") } });
  }

  const client = new Client({ apiKey: "unused", fetch, maxRetries: RETRIES, logLevel: "off" });
  // The client does not notice an abort while it waits to try again.
  await Promise.race([
    firstEvent(over, "abort"),
    client.post(endpoint.url.href, { signal: over }).asResponse(),
  ]).catch(() => {});
  // Until it aborts, a signal that has listeners is never collected.
  enough.abort();
  return (await latest) ?? new Error("The request was never made.");
}

function isHopeless(outcome: Refused | Error, giveUpAt: number): boolean {
  if (outcome instanceof Error) return Date.now() > giveUpAt;
  const { status, text, retryAfterMs = 0 } = outcome;
  return status < 400 || text.includes("insufficient_quota") || Date.now() + retryAfterMs > giveUpAt;
}

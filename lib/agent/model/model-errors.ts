import { z } from "zod";
import { Failure } from "../failure";
import { isJson } from "../tool-calls/is-json";
import type { Endpoint } from "./endpoint";
import type { Refused } from "./post";

const LONGEST_MESSAGE = 500;
const SHORTEST_PIECE_OF_KEY = 8;
/** As OpenAI, vLLM, OpenRouter, llama.cpp, Anthropic and Gemini say it. */
const TOO_LONG = /context[ _](length|size|window)|prompt is too long|input token count.*exceeds/i;

/** A traveller cannot change the settings, and whoever runs the app cannot change a traveller's key. */
const ADVICE = {
  deployment: {
    key: "Check OPENAI_API_KEY.",
    model: "Check OPENAI_MODEL, OPENAI_BASE_URL and OPENAI_API.",
    address: "Check OPENAI_BASE_URL, that it is running, and HTTPS_PROXY if you use one.",
    effort: "Check OPENAI_REASONING_EFFORT and OPENAI_API.",
    context: "Give the model a context of 32,000 tokens or more.",
  },
  traveller: {
    key: "Check your key, and give it again.",
    model: "Check the model's name.",
    address: "Try again later.",
    effort: "Choose another model.",
    context: "Choose another model.",
  },
};

const wordsSchema = z.object({
  error: z.unknown().optional(),
  message: z.string().optional().catch(undefined),
  // OpenRouter says only "Provider returned error", and keeps the provider's reply here.
  metadata: z.object({ raw: z.unknown() }).optional().catch(undefined),
});

/** The provider's own words, from any of the usual shapes of an error. Gemini wraps its error in a list. */
export function providerMessage(body: unknown): string {
  if (typeof body === "string") return isJson(body) ? providerMessage(JSON.parse(body)) : body;
  const words = wordsSchema.safeParse(Array.isArray(body) ? body[0] : body).data;
  if (!words) return "";
  return providerMessage(words.error) || providerMessage(words.metadata?.raw) || (words.message ?? "");
}

export function refusal({ model, owner }: Endpoint, { status, text, retryAfterMs }: Refused): Failure {
  const advice = ADVICE[owner];
  // A gateway's page of HTML explains nothing.
  const detail = isJson(text) ? providerMessage(text) : "";
  const failure = (code: string, cause: string) => new Failure(`model_${code}`, `${cause} ${detail}`.trim());

  // Gemini answers a wrong key with 400. The provider's words are left out, since they quote part of the key.
  if (status === 401 || (status === 400 && /API key/.test(detail) && /valid|expired/.test(detail)))
    return new Failure("model_key", `The model's endpoint refused the API key (${status}). ${advice.key}`);
  if (status < 400)
    return failure(
      "refused",
      `The model's endpoint answered ${status}. No redirect is followed. ${advice.address}`,
    );
  if (status !== 429 && TOO_LONG.test(text))
    return failure(
      "context",
      `The request is longer than the model's context (${status}). ${advice.context}`,
    );
  if (status === 402 || text.includes("insufficient_quota"))
    return failure("rate_limit", `The key's account is out of credit or quota (${status}).`);
  if (status === 403 && !detail)
    return failure("refused", "A gateway or proxy before the model blocked the request (403).");
  if (status === 403) return failure("key", `The request for the model "${model}" was forbidden (403).`);
  if (status === 404) return failure("unknown", `The model "${model}" was not found (404). ${advice.model}`);
  if (status === 429) {
    const wait = retryAfterMs ? ` Try again in ${Math.ceil(retryAfterMs / 1000)} seconds.` : "";
    return failure("rate_limit", `The model's rate limit was reached (429).${wait}`);
  }
  if (status >= 500) return failure("unavailable", `The model's endpoint had a server error (${status}).`);
  const about = /reasoning[._]effort/.test(text) ? ` ${advice.effort}` : "";
  return failure("refused", `The model's endpoint refused the request (${status}).${about}`);
}

export function unreachable({ url, owner }: Endpoint, error: Error): Failure {
  const code = "code" in error ? ` (${String(error.code)})` : "";
  const cause = `Could not reach the model's endpoint at ${url.host}${code}.`;
  return new Failure("model_unreachable", `${cause} ${ADVICE[owner].address}`);
}

/** Providers quote a key whole, or its ends around stars. The cut comes last, so that it cannot hide one. */
export function withoutKey(message: string, key = ""): string {
  const pieces = Array.from({ length: Math.max(0, key.length - SHORTEST_PIECE_OF_KEY + 1) }, (_, at) =>
    key.slice(at, at + SHORTEST_PIECE_OF_KEY),
  );
  return (key.length > 3 ? message.replaceAll(key, "[key]") : message)
    .replace(/\b(sk-|Bearer )[\w*.-]+/g, "[key]")
    .replace(/[\w*.-]+/g, (word) => (pieces.some((piece) => word.includes(piece)) ? "[key]" : word))
    .slice(0, LONGEST_MESSAGE);
}

import { z } from "zod";
import type { Settings } from "@/lib/settings";
import { Failure } from "../failure";

const LONGEST_MESSAGE = 500;

const detailSchema = z.union([
  z.string(),
  z.object({ message: z.string() }).transform(({ message }) => message),
]);
const errorBodySchema = z.union([
  z.object({ error: detailSchema }).transform(({ error }) => error),
  detailSchema,
]);

/** The provider's own words, from any of the usual shapes of an error. Gemini wraps its error in a list. */
export function providerMessage(body: unknown): string {
  return errorBodySchema.safeParse(Array.isArray(body) ? body[0] : body).data ?? "";
}

export function refusal(reply: {
  status: number;
  text: string;
  retryAfter?: number;
  model: string;
}): Failure {
  const { status, text, retryAfter, model } = reply;
  let detail = "";
  try {
    detail = providerMessage(JSON.parse(text));
  } catch {
    // A proxy's page of HTML explains nothing.
  }
  const failure = (code: string, cause: string) => new Failure(`model_${code}`, `${cause} ${detail}`.trim());

  // The provider's words are left out here, since they quote part of the key.
  if (status === 401)
    return new Failure("model_key", "The model's endpoint refused the API key (401). Check OPENAI_API_KEY.");
  if (status === 403) return failure("key", `The API key may not use the model "${model}" (403).`);
  if (status === 404) {
    return failure(
      "unknown",
      `The model "${model}" was not found (404). Check OPENAI_MODEL and OPENAI_BASE_URL.`,
    );
  }
  if (status === 429) {
    const wait = retryAfter ? ` Try again in ${Math.ceil(retryAfter / 1000)} seconds.` : "";
    return failure("rate_limit", `The model's rate limit or quota was reached (429).${wait}`);
  }
  if (status >= 500) return failure("unavailable", `The model's endpoint had a server error (${status}).`);
  return failure("refused", `The model's endpoint refused the request (${status}).`);
}

export function unreachable({ host }: URL, error: unknown): Failure {
  const code = error instanceof Error && "code" in error ? ` (${String(error.code)})` : "";
  return new Failure(
    "model_unreachable",
    `Could not reach the model's endpoint at ${host}${code}. Check OPENAI_BASE_URL, and that it is running.`,
  );
}

/** Cuts after redacting, so that the cut cannot leave half a key unrecognised. */
export function withoutSecrets(message: string, { OPENAI_API_KEY: key }: Settings): string {
  const withoutKey = key && key.length > 3 ? message.replaceAll(key, "[key]") : message;
  return withoutKey.replace(/\b(sk-|Bearer )[\w*.-]+/g, "[key]").slice(0, LONGEST_MESSAGE);
}

import type { z } from "zod";
import { clientAddress } from "./client-address";
import { limitReads } from "./rate";
import { Refusal } from "./refusal";

const MAX_BYTES = 4 * 1024 * 1024;
const MAX_DEPTH = 64;
const MAX_VALUES = 200_000;
/** Describing each of a million faults would block the server for seconds. */
const FIRST_FAULT: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

export async function readBytes(request: Request): Promise<Buffer<ArrayBuffer>> {
  const tooLarge = () => new Refusal("too_large", "The request's body is larger than 4 MB.");
  if (Number(request.headers.get("content-length")) > MAX_BYTES) throw tooLarge();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > MAX_BYTES) throw tooLarge();
    chunks.push(chunk);
  }
  limitReads("megabytes", clientAddress(request.headers), size / 1e6);
  return Buffer.concat(chunks);
}

/** Measured on the text, because parsing it takes time for each value, and what walks it afterwards is recursive. */
export function shapeOf(json: string): { depth: number; values: number } {
  let [depth, deepest, values, quoted] = [0, 0, 0, false];
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '"') quoted = !quoted;
    else if (quoted) index += character === "\\" ? 1 : 0;
    else if (character === "{" || character === "[") deepest = Math.max(deepest, ++depth);
    else if (character === ",") values++;
    else if (character === "}" || character === "]") depth--;
  }
  return { depth: deepest, values };
}

export function parse<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value, FIRST_FAULT);
  if (result.success) return result.data;
  const faults = result.error.issues
    .slice(0, 5)
    .map(({ path, message }) => `${path.join(".") || "body"}: ${message}`);
  throw new Refusal("invalid_request", faults.join("; ").slice(0, 1000));
}

/** An empty body counts as `{}`. */
export async function readJson<Value>(request: Request, schema: z.ZodType<Value>): Promise<Value> {
  const text = new TextDecoder().decode(await readBytes(request)).trim() || "{}";
  const { depth, values } = shapeOf(text);
  if (values > MAX_VALUES)
    throw new Refusal(
      "too_large",
      `The request's JSON holds more than ${MAX_VALUES.toLocaleString("en")} values.`,
    );
  if (depth > MAX_DEPTH) {
    throw new Refusal("invalid_request", `The request's JSON is nested more than ${MAX_DEPTH} levels deep.`);
  }
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Refusal("invalid_request", "The request's body is not valid JSON.");
  }
  return parse(schema, value);
}

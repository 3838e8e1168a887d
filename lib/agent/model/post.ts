import type { Readable } from "node:stream";
import { request } from "undici";
import { dispatcherFor } from "./dispatcher";
import type { Endpoint } from "./endpoint";
import type { Charge } from "./token-budget";

/** Failures to connect, which leave a request unsent. */
const NOT_CONNECTED = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UNREACH|CONNECT_TIMEOUT|CERT|SIGNATURE|PRX|INVALID/;

export type Answered = { stream: Readable; charge: Charge };
export type Refused = { status: number; text: string; retryAfterMs?: number };

/**
 * One attempt, which is charged once it is sent, whatever becomes of it: the provider may bill it. An answer's charge
 * is left to settle. undici's own streams cost less for each token than `fetch`'s, and follow no redirect.
 */
export async function post(
  { url, key }: Endpoint,
  json: string,
  charge: Charge,
  signal: AbortSignal,
): Promise<Answered | Refused | Error> {
  const headers = {
    "content-type": "application/json",
    "user-agent": "Tripwright/1",
    ...(key && { authorization: `Bearer ${key}` }),
  };
  const wasStopped = signal.aborted;
  let response;
  try {
    // Stalls are timed by the caller.
    const untimed = { headersTimeout: 0, bodyTimeout: 0, dispatcher: dispatcherFor(url) };
    response = await request(url, { method: "POST", headers, body: json, signal, ...untimed });
  } catch (error) {
    const isUnsent = wasStopped || NOT_CONNECTED.test(String((error as NodeJS.ErrnoException).code));
    await (isUnsent ? charge.waive() : charge.settle());
    return error instanceof Error ? error : new Error("The request was stopped.");
  }
  if (response.statusCode === 200) return { stream: response.body, charge };
  const [text] = await Promise.all([response.body.text().catch(() => ""), charge.settle()]);
  return { status: response.statusCode, text, retryAfterMs: waitOf(response.headers["retry-after"]) };
}

/** Retry-After is seconds or a date. */
function waitOf(header: string | string[] | undefined): number | undefined {
  if (typeof header !== "string") return undefined;
  const ms = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

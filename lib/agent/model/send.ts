import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { Agent, request } from "undici";
import type { Settings } from "@/lib/settings";
import { amended, asAccepted, type Fields } from "./amendments";
import { refusal, unreachable } from "./model-errors";
import { readOnTheBeat } from "./read-on-the-beat";
import type { Charge } from "./token-budget";

const RETRIES = 2;
const RETRY_WINDOW_MS = 8000;
const FIRST_BACKOFF_MS = 400;
/** Failures to connect, which leave a request unsent. */
const NOT_CONNECTED = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UNREACH|CONNECT_TIMEOUT|CERT/;

// undici's own streams cost less for each token than `fetch`'s. Stalls are timed by the caller.
const dispatcher = new Agent({
  connect: { timeout: 4000, onread: readOnTheBeat },
  headersTimeout: 0,
  bodyTimeout: 0,
});

/**
 * Posts a completion request and resolves to the reply's body, with its charge still to settle. Retries are few, and
 * end within about ten seconds. Each attempt that is sent is charged, whatever becomes of it: the provider may bill it.
 */
export async function send(
  settings: Settings,
  body: Fields,
  signal: AbortSignal,
  chargeFor: (json: string) => Promise<Charge>,
): Promise<{ stream: Readable; charge: Charge }> {
  const url = new URL(settings.OPENAI_BASE_URL ?? "https://api.openai.com/v1");
  url.pathname = url.pathname.replace(/\/*(chat\/completions\/*)?$/, "/chat/completions");
  const key = settings.OPENAI_API_KEY;
  const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
  const giveUpAt = Date.now() + RETRY_WINDOW_MS;

  for (let attempt = 0, fields = asAccepted(settings, body); ; attempt++) {
    // A lone surrogate is not valid JSON to OpenAI.
    const json = JSON.stringify(fields, (_, value: unknown) =>
      typeof value === "string" ? value.toWellFormed() : value,
    );
    const charge = await chargeFor(json);
    let isSent = !signal.aborted;
    const response = await request(url, { method: "POST", headers, body: json, signal, dispatcher }).catch(
      (error: NodeJS.ErrnoException) => {
        isSent &&= !NOT_CONNECTED.test(String(error.code));
        return unreachable(url, error);
      },
    );
    if (!(response instanceof Error) && response.statusCode === 200) return { stream: response.body, charge };
    await (isSent ? charge.settle() : charge.waive());
    signal.throwIfAborted();
    let failure = response instanceof Error ? response : undefined;
    let wait = FIRST_BACKOFF_MS * 2 ** attempt;

    if (!(response instanceof Error)) {
      const { statusCode: status } = response;
      const text = await response.body.text().catch(() => "");
      const again = amended(settings, fields, { status, text });
      if (again) {
        fields = again;
        continue;
      }
      const retryAfter = retryAfterMs(response.headers["retry-after"]);
      failure = refusal({ status, text, retryAfter, model: String(fields.model) });
      const isPassing =
        status === 408 || status >= 500 || (status === 429 && !text.includes("insufficient_quota"));
      if (!isPassing) throw failure;
      wait = retryAfter ?? wait;
    }
    if (attempt >= RETRIES || Date.now() + wait > giveUpAt) throw failure;
    await sleep(wait, undefined, { signal });
  }
}

/** Retry-After is seconds or a date. */
function retryAfterMs(header: string | string[] | undefined): number | undefined {
  if (typeof header !== "string") return undefined;
  const ms = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

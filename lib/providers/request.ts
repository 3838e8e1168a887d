import type { z } from "zod";
import { userAgent } from "./contact";
import { type Provider, type ProviderContext, ProviderFailure } from "./provider";

export type Request = <T>(
  path: string,
  options: {
    reply: z.ZodType<T>;
    query?: Record<string, string | number>;
    body?: object;
    /** How many requests the provider counts it as. */
    weight?: number;
  },
) => Promise<T>;

export const PAUSE_SECONDS = 60;
const LONGEST_PAUSE_SECONDS = 86_400;
const LARGEST_REPLY_BYTES = 12_000_000;

/** `Retry-After` is a number of seconds or a date. Duffel sends a date in `RateLimit-Reset`. */
function secondsToWait(headers: Headers): number {
  const header = headers.get("retry-after") ?? headers.get("ratelimit-reset") ?? "";
  const seconds = /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000;
  return Number.isNaN(seconds)
    ? PAUSE_SECONDS
    : Math.min(LONGEST_PAUSE_SECONDS, Math.max(1, Math.ceil(seconds)));
}

function refusal(name: string, { status, headers }: Response): ProviderFailure {
  if (status === 429) return new ProviderFailure(`${name} asked us to slow down`, secondsToWait(headers));
  if (status === 401 || status === 403)
    return new ProviderFailure(`${name} refused this site access`, PAUSE_SECONDS);
  if (status >= 500) return new ProviderFailure(`${name} is out of order`, secondsToWait(headers));
  return new ProviderFailure(`${name} could not answer this question`);
}

function readJson(name: string, response: Response): Promise<unknown> {
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > LARGEST_REPLY_BYTES) throw new ProviderFailure(`${name} sent more than we can read`);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(limit)).json();
}

/** Requests that keep to a provider's rules, and fail with a `ProviderFailure` wherever the cause is known. */
export function requester(provider: Provider, { cache, settings, signal }: ProviderContext): Request {
  const { name, baseUrl, family = `${name}:${baseUrl}` } = provider;
  return async (path, { reply, query = {}, body, weight }) => {
    // The address may have a query of its own: Open-Meteo's paid plans take their key there.
    const url = new URL(baseUrl);
    url.pathname = url.pathname.replace(/\/$/, "") + path;
    for (const [key, value] of Object.entries(query)) url.searchParams.set(key, String(value));

    signal.throwIfAborted();
    for (const { requests, seconds, pool = "" } of provider.limits) {
      const allowed = await cache.take(`${family}:${seconds}${pool}`, requests, seconds, weight);
      if (!allowed) throw new ProviderFailure(`${name}'s request limit is used up for now`);
    }
    const response = await fetch(url, {
      signal,
      headers: {
        accept: "application/json",
        "user-agent": userAgent(settings),
        ...(body && { "content-type": "application/json" }),
        ...provider.headers,
      },
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    }).catch(() => {
      throw new ProviderFailure(`${name} could not be reached`, PAUSE_SECONDS);
    });
    if (response.ok) return reply.parse(await readJson(name, response));
    await response.body?.cancel();
    throw refusal(name, response);
  };
}

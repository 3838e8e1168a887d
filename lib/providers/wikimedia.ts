import { z } from "zod";
import type { Settings } from "@/lib/settings";
import { contactOf } from "./contact";
import { type Provider, ProviderFailure } from "./provider";
import { PAUSE_SECONDS, type Request } from "./request";

/** The API's limit for one request. */
export const MOST_TITLES = 50;

/**
 * Wikimedia's sites share one rate. What a trip can do without, its `extras`, may take only part of it, so that
 * some is always left for the sights.
 */
export function wikimedia(name: string, baseUrl: string, settings: Settings, extras?: "extras"): Provider {
  const requests = contactOf(settings) ? 200 : 10;
  const part = { requests: requests * 0.6, seconds: 60, pool: "extras" };
  return {
    name,
    baseUrl,
    family: "Wikimedia",
    deadlineMs: extras ? 4000 : 6000,
    limits: [...(extras ? [part] : []), { requests, seconds: 60 }],
    atOnce: 1,
  };
}

/** One call of a site's action API, which reports its errors with status 200. */
export async function askWiki<Reply>(
  request: Request,
  name: string,
  query: Record<string, string | number>,
  schema: z.ZodType<Reply>,
): Promise<Reply> {
  const reply = await request("/w/api.php", {
    reply: z.looseObject({ error: z.object({ code: z.string() }).optional() }),
    query: { format: "json", formatversion: 2, ...query },
  });
  if (!reply.error) return schema.parse(reply);
  const pause = reply.error.code === "ratelimited" ? PAUSE_SECONDS : 0;
  throw new ProviderFailure(`${name} could not answer this question`, pause);
}

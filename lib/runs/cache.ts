import { createHash } from "node:crypto";
import { take } from "@/lib/db/counter";
import { sql } from "@/lib/db/sql";
import type { Cache } from "@/lib/providers/cache";
import type { ProviderContext } from "@/lib/providers/provider";
import { settings } from "@/lib/settings";

/** A key may be longer than an index allows, or hold any character. */
const digestOf = (key: string) => createHash("sha256").update(key).digest("base64url");

export const cache: Cache = {
  async get(key) {
    const [row] = await sql<{ json: string }>`
      SELECT json FROM "CacheEntry" WHERE key = ${digestOf(key)} AND "expiresAt" > now()`;
    return row && (JSON.parse(row.json) as unknown);
  },

  async set(key, value, seconds) {
    await sql`
      INSERT INTO "CacheEntry" VALUES (${digestOf(key)}, ${JSON.stringify(value ?? null)}, now() + make_interval(secs => ${seconds}))
      ON CONFLICT (key) DO UPDATE SET json = excluded.json, "expiresAt" = excluded."expiresAt"`;
  },

  take: (key, limit, seconds, uses) => take({ key: `provider:${digestOf(key)}`, limit, seconds }, uses),
};

/** For asking a provider outside a run. */
export const providerContext = (signal = new AbortController().signal): ProviderContext => ({
  settings: settings(),
  cache,
  signal,
});

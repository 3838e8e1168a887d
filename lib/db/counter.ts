import { log } from "@/lib/log";
import { sql } from "./sql";

const SWEEP_EVERY_MS = 10 * 60_000;
let sweptAt = 0;

/** There is no cron to rely on, so expired rows go as new ones come. */
function sweep(): void {
  if (Date.now() - sweptAt < SWEEP_EVERY_MS) return;
  sweptAt = Date.now();
  sql`WITH counters AS (DELETE FROM "Counter" WHERE "expiresAt" < now()),
           challenges AS (DELETE FROM "Verification" WHERE "expiresAt" < now())
      DELETE FROM "CacheEntry" WHERE "expiresAt" < now()`.catch((error: unknown) =>
    log.warn({ error }, "sweep failed"),
  );
}

export type Allowance = { key: string; limit: number; seconds: number };

/** Takes all of `amount` or nothing, atomically across instances. The window opens at its first use. */
export async function take({ key, limit, seconds }: Allowance, amount = 1): Promise<boolean> {
  if (amount > limit) return false;
  sweep();
  const taken = await sql`
    INSERT INTO "Counter" AS old VALUES (${key}, ${amount}, now() + make_interval(secs => ${seconds}))
    ON CONFLICT (key) DO UPDATE SET
      used = excluded.used + CASE WHEN old."expiresAt" > now() THEN old.used ELSE 0 END,
      "expiresAt" = CASE WHEN old."expiresAt" > now() THEN old."expiresAt" ELSE excluded."expiresAt" END
    WHERE old."expiresAt" <= now() OR old.used + excluded.used <= ${limit}
    RETURNING 1`;
  return taken.length > 0;
}

export async function adjust({ key }: Allowance, amount: number): Promise<void> {
  await sql`UPDATE "Counter" SET used = greatest(0, used + ${amount}) WHERE key = ${key}`;
}

export async function secondsLeft({ key }: Allowance): Promise<number> {
  const [row] = await sql<{ seconds: number }>`
    SELECT ceil(extract(epoch FROM "expiresAt" - now()))::int AS seconds FROM "Counter" WHERE key = ${key}`;
  return Math.max(1, row?.seconds ?? 1);
}

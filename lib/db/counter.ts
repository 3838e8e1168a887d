import { sql } from "./sql";

export type Allowance = { key: string; limit: number; seconds: number };

/** Takes all of `amount` or nothing, atomically across instances. The window opens at its first use. */
export async function take({ key, limit, seconds }: Allowance, amount = 1): Promise<boolean> {
  if (amount > limit) return false;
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

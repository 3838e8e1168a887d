import { log } from "@/lib/log";
import { perProcess } from "@/lib/per-process";
import { connection } from "./connection";
import { inTransaction } from "./migrate";
import { sql } from "./sql";

const SWEEP_EVERY_MS = 10 * 60_000;
const GUESTS_AT_ONCE = 200;
const sweeps = perProcess("sweeps", () => ({ lastAt: 0 }));

/** Whatever else a guest can come to hold belongs in this list. */
const HOLDS_NOTHING = `"updatedAt" < now() - interval '30 days'
  AND NOT EXISTS (SELECT FROM "Thread" WHERE "ownerId" = guest.id)
  AND NOT EXISTS (SELECT FROM "Member" WHERE "userId" = guest.id)
  AND NOT EXISTS (SELECT FROM "Passkey" WHERE "userId" = guest.id)
  AND NOT EXISTS (SELECT FROM "RecoveryLink" WHERE "ownerId" = guest.id)
  AND NOT EXISTS (SELECT FROM "ModelKey" WHERE "ownerId" = guest.id)
  AND NOT EXISTS (SELECT FROM "ApiToken" WHERE "ownerId" = guest.id)`;

async function clearEmptyGuests(): Promise<void> {
  const { pool } = await connection();
  for (let cleared = GUESTS_AT_ONCE; cleared === GUESTS_AT_ONCE;) {
    await inTransaction(pool, async (client) => {
      const { rows } = await client.query<{ id: string }>(
        `SELECT id FROM "User" guest WHERE ${HOLDS_NOTHING} LIMIT ${GUESTS_AT_ONCE} FOR UPDATE SKIP LOCKED`,
      );
      // Asked again under the locks: a thread made a moment ago would otherwise go with its owner.
      const ids = rows.map(({ id }) => id);
      await client.query(`DELETE FROM "User" guest WHERE id = ANY ($1) AND ${HOLDS_NOTHING}`, [ids]);
      cleared = ids.length;
    });
  }
}

export async function sweep(): Promise<void> {
  await sql`
    WITH counters AS (DELETE FROM "Counter" WHERE "expiresAt" < now()),
         links AS (DELETE FROM "RecoveryLink" WHERE "expiresAt" < now()),
         challenges AS (DELETE FROM "Verification" WHERE "expiresAt" < now())
    DELETE FROM "CacheEntry" WHERE "expiresAt" < now()`;
  await clearEmptyGuests();
}

/** There is no cron to rely on, so old rows go as new ones come. */
export function sweepNowAndThen(): void {
  if (Date.now() - sweeps.lastAt < SWEEP_EVERY_MS) return;
  sweeps.lastAt = Date.now();
  sweep().catch((error: unknown) => log.warn({ error }, "sweep failed"));
}

import { log } from "@/lib/log";
import { perProcess } from "@/lib/per-process";
import { connection } from "./connection";
import { inTransaction } from "./migrate";
import { sql } from "./sql";

const SWEEP_EVERY_MS = 10 * 60_000;
const GUESTS_AT_ONCE = 200;
const sweeps = perProcess("sweeps", () => ({ lastAt: 0 }));

/** Matches guests who have owned nothing for 30 days. Any new table of a guest's belongings must be added here. */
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
      // Checked again under the row locks, or a thread created a moment ago would be deleted with its owner.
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

/** Deletes expired rows at most once per interval. Requests trigger it, since there is no cron to rely on. */
export function sweepNowAndThen(): void {
  if (Date.now() - sweeps.lastAt < SWEEP_EVERY_MS) return;
  sweeps.lastAt = Date.now();
  sweep().catch((error: unknown) => log.warn({ error }, "sweep failed"));
}

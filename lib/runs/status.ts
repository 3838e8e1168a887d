import { sql } from "@/lib/db/sql";
import { plannerName, settings } from "@/lib/settings";

export { capabilities } from "@/lib/bridge/capabilities";

export async function health() {
  // Writes, because reads still succeed on a full disk. At most once a second, since the route is public.
  await sql`
    INSERT INTO "Counter" SELECT 'health', 0, now() + interval '1 second'
    WHERE NOT EXISTS (SELECT FROM "Counter" WHERE key = 'health' AND "expiresAt" > now())
    ON CONFLICT (key) DO UPDATE SET "expiresAt" = excluded."expiresAt"`;
  return { ok: true, planner: plannerName(settings()) };
}

import { sql } from "@/lib/db/sql";
import { plannerName, settings } from "@/lib/settings";

export { capabilities } from "@/lib/bridge/capabilities";

export async function health() {
  await sql`SELECT`;
  return { ok: true, planner: plannerName(settings()) };
}

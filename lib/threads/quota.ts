import { sql } from "@/lib/db/sql";
import { Refusal } from "@/lib/http/refusal";
import { settings } from "@/lib/settings";

/** The least that a thread counts for, which caps the number of threads and so keeps the list quick to search. */
const THREAD_BYTES = 10_000;

/** Checked before a run or an edit starts, so that none is cut off midway. Reading and deleting are always allowed. */
export async function checkQuota(ownerId: string, adding = 0): Promise<void> {
  const { STORAGE_MB_PER_VISITOR: megabytes } = settings();
  const [row] = await sql<{ used: number | null }>`
    SELECT sum(greatest(bytes, ${THREAD_BYTES}))::float8 AS used FROM "Thread" WHERE "ownerId" = ${ownerId}`;
  if ((row?.used ?? 0) + adding < megabytes * 1e6) return;
  throw new Refusal(
    "over_quota",
    `There is no room for this in the ${megabytes} MB that your trips may take. Nothing was changed or lost. Delete a trip that you no longer need, and try again.`,
  );
}

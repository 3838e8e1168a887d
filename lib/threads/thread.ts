import { z } from "zod";
import { sql } from "@/lib/db/sql";
import { Refusal } from "@/lib/http/refusal";
import { settings } from "@/lib/settings";
import { extendOrEndShare } from "./share-end";

/** How a caller names a thread. Every way in takes one, so nothing is reached without its owner. */
export type ThreadName = { ownerId: string; id: string };

export type Thread = ThreadName & {
  key: string;
  title: string;
  namedBy: "state" | "model" | "traveller";
  revision: number;
  /** The live run. */
  runId: string | null;
  /** The live run's instance has stopped renewing its lease. */
  lapsed: boolean | null;
  updatedAt: Date;
  shareToken: string | null;
  copiedFrom: string | null;
};

/** A log as it stood at some revision. It only grows, so that never changes. */
export type LogAt = Pick<Thread, "key" | "revision">;

export const idSchema = z
  .string()
  .min(1)
  .max(200)
  .refine((id) => !/[\p{Cc}\p{Cs}]|^\.\.?$/u.test(id), "Expected an id that can stand in a URL");

export const noSuchThread = () => new Refusal("not_found", "There is no such thread.");

export async function findThread({ ownerId, id }: ThreadName): Promise<Thread | undefined> {
  if (!idSchema.safeParse(id).success) return undefined;
  const [row] = await sql<Thread & { dueDays: number | null }>`
    SELECT key, "ownerId", id, title, "namedBy", revision, "updatedAt", "runId", "leaseUntil" <= now() AS lapsed, "shareToken",
      CASE WHEN "shareToken" IS NOT NULL AND "shareEnds" <= now() THEN "shareDays" END AS "dueDays",
      (SELECT id FROM "Thread" WHERE key = thread."originalKey") AS "copiedFrom"
    FROM "Thread" thread WHERE "ownerId" = ${ownerId} AND id = ${id}`;
  if (!row) return undefined;
  const { dueDays, ...thread } = row;
  const hasEnded = dueDays !== null && !(await extendOrEndShare(thread, dueDays));
  return hasEnded ? { ...thread, shareToken: null } : thread;
}

export async function requireThread(name: ThreadName): Promise<Thread> {
  const thread = await findThread(name);
  if (!thread) throw noSuchThread();
  return thread;
}

export const shareUrl = (token: string) => `${settings().APP_URL}/s/${token}`;

export function summaryOf({ id, title, runId, revision, copiedFrom, shareToken }: Thread) {
  return {
    id,
    title,
    running: runId !== null,
    revision,
    ...(copiedFrom !== null && { copiedFrom }),
    ...(shareToken !== null && { shareUrl: shareUrl(shareToken) }),
  };
}

export async function deleteThread({ key, ownerId }: Thread): Promise<void> {
  // The owner's `updatedAt` is when they last held something, which lib/db/sweep.ts goes by.
  await sql`
    WITH deleted AS (DELETE FROM "Thread" WHERE key = ${key})
    UPDATE "User" SET "updatedAt" = now() WHERE id = ${ownerId}`;
}

const BYTES_AT_ONCE = 5e6;

/** A few at a time: one statement for a full account would hold the embedded database for a second. */
export async function deleteThreadsOf(ownerId: string): Promise<void> {
  for (let deleted = 1; deleted > 0;) {
    const rows = await sql`
      DELETE FROM "Thread" WHERE key IN (
        SELECT key FROM (
          SELECT key, sum(bytes) OVER (ORDER BY key) - bytes AS before FROM "Thread"
          WHERE "ownerId" = ${ownerId} ORDER BY key LIMIT 500
        ) next WHERE before < ${BYTES_AT_ONCE}
      ) RETURNING 1`;
    deleted = rows.length;
  }
}

import { z } from "zod";
import { sql } from "@/lib/db/sql";
import { Refusal } from "@/lib/http/refusal";
import { settings } from "@/lib/settings";
import type { Membership } from "@/lib/trip/group/members";
import { extendOrEndShare } from "./share-end";

/** A visitor and their id for a thread that they own or have joined. `findThread` needs both, which enforces access. */
export type ThreadName = { ownerId: string; id: string };

export type FoundThread = ThreadName & {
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
  /** Set where the visitor has joined the thread, and does not own it. */
  memberId: string | null;
  /** Whose quota it counts against. */
  storedFor: string;
  /** The visitor's name in the thread, and the first owner's, for unsigned messages. Null until someone is invited. */
  you: string | null;
  founder: string | null;
  /** It has members or an invitation, so another may change it at any moment. */
  together: boolean;
};

/** A log as it stood at some revision. It only grows, so that never changes. */
export type LogAt = Pick<FoundThread, "key" | "revision">;

export const idSchema = z
  .string()
  .min(1)
  .max(200)
  .refine((id) => !/[\p{Cc}\p{Cs}]|^\.\.?$/u.test(id), "Expected an id that can stand in a URL");

export const noSuchThread = () => new Refusal("not_found", "There is no such thread.");

export async function findThread({ ownerId, id }: ThreadName): Promise<FoundThread | undefined> {
  if (!idSchema.safeParse(id).success) return undefined;
  const [row] = await sql<FoundThread & { dueDays: number | null }>`
    SELECT key, ${ownerId}::text AS "ownerId", ${id}::text AS id, title, "namedBy", revision, "updatedAt", "runId",
      "leaseUntil" <= now() AS lapsed, "shareToken",
      CASE WHEN "shareToken" IS NOT NULL AND "shareEnds" <= now() THEN "shareDays" END AS "dueDays",
      (SELECT id FROM "Thread" WHERE key = thread."originalKey" AND "ownerId" = ${ownerId}) AS "copiedFrom",
      "memberId", thread."ownerId" AS "storedFor", coalesce(name, "ownerName") AS you,
      coalesce("founderName", "ownerName") AS founder,
      "inviteToken" IS NOT NULL OR EXISTS (SELECT FROM "Member" WHERE "threadKey" = key) AS together
    FROM (
      SELECT key, NULL::uuid AS "memberId", NULL AS name FROM "Thread" WHERE "ownerId" = ${ownerId} AND id = ${id}
      UNION ALL SELECT "threadKey", id, name FROM "Member" WHERE "userId" = ${ownerId} AND "threadId" = ${id}
      LIMIT 1
    ) named JOIN "Thread" thread USING (key)`;
  if (!row) return undefined;
  const { dueDays, ...thread } = row;
  const hasEnded = dueDays !== null && !(await extendOrEndShare(thread, dueDays));
  return hasEnded ? { ...thread, shareToken: null } : thread;
}

export async function requireThread(name: ThreadName): Promise<FoundThread> {
  const thread = await findThread(name);
  if (!thread) throw noSuchThread();
  return thread;
}

/** For what only the owner may do: `what` completes "Only the trip's owner can". */
export async function requireOwnThread(name: ThreadName, what: string): Promise<FoundThread> {
  const thread = await requireThread(name);
  if (thread.memberId) throw new Refusal("owner_only", `Only the trip's owner can ${what}.`);
  return thread;
}

export const shareUrl = (token: string) => `${settings().APP_URL}/s/${token}`;

export function summaryOf(thread: FoundThread) {
  const { id, title, runId, revision, copiedFrom, shareToken, memberId, you, founder, together } = thread;
  return {
    id,
    title,
    running: runId !== null,
    revision,
    ...(copiedFrom !== null && { copiedFrom }),
    ...(shareToken !== null && !memberId && { shareUrl: shareUrl(shareToken) }),
    ...(you && founder && { membership: { you, owner: !memberId, founder, together } satisfies Membership }),
  };
}

export async function deleteThread({ key, ownerId }: FoundThread): Promise<void> {
  // The owner's `updatedAt` is when they last held something, which lib/db/sweep.ts goes by.
  await sql`
    WITH deleted AS (DELETE FROM "Thread" WHERE key = ${key})
    UPDATE "User" SET "updatedAt" = now() WHERE id = ${ownerId}`;
}

const BYTES_AT_ONCE = 5e6;

/** Gives each thread with members to the one who joined first, and revokes its share link and invitation. */
async function handOverThreadsOf(ownerId: string): Promise<void> {
  await sql`
    WITH heirs AS (
      DELETE FROM "Member" WHERE id IN (
        SELECT DISTINCT ON (key) member.id FROM "Member" member JOIN "Thread" ON key = "threadKey"
        WHERE "ownerId" = ${ownerId} ORDER BY key, member."createdAt"
      ) RETURNING *
    )
    UPDATE "Thread" SET "ownerId" = heirs."userId", id = heirs."threadId", "ownerName" = heirs.name,
      "founderName" = coalesce("founderName", "ownerName"), "shareToken" = NULL, "inviteToken" = NULL
    FROM heirs WHERE key = heirs."threadKey"`;
}

/** A few at a time: one statement for a full account would hold the embedded database for a second. */
export async function deleteThreadsOf(ownerId: string): Promise<void> {
  await handOverThreadsOf(ownerId);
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

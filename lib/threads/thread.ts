import { z } from "zod";
import { sql } from "@/lib/db/sql";
import { Refusal } from "@/lib/http/refusal";
import { settings } from "@/lib/settings";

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
  shareToken: string | null;
  copiedFrom: string | null;
};

export const idSchema = z
  .string()
  .min(1)
  .max(200)
  .refine((id) => !/[\p{Cc}\p{Cs}]|^\.\.?$/u.test(id), "Expected an id that can stand in a URL");

export const noSuchThread = () => new Refusal("not_found", "There is no such thread.");

export async function findThread({ ownerId, id }: ThreadName): Promise<Thread | undefined> {
  if (!idSchema.safeParse(id).success) return undefined;
  const [thread] = await sql<Thread>`
    SELECT key, "ownerId", id, title, "namedBy", revision, "runId", "leaseUntil" <= now() AS lapsed, "shareToken",
      (SELECT id FROM "Thread" WHERE key = thread."originalKey") AS "copiedFrom"
    FROM "Thread" thread WHERE "ownerId" = ${ownerId} AND id = ${id}`;
  return thread;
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

/** The thread as the API gives it. `state` is not validated: an outside backend may have written it. */
export async function describeThread(thread: Thread) {
  // Read again beside the state, so that the revision is the state's own.
  const [row] = await sql<Pick<Thread, "title" | "revision" | "runId"> & { state: string }>`
    SELECT title, revision, "runId", state FROM "Thread" WHERE key = ${thread.key}`;
  if (!row) throw noSuchThread();
  return { ...summaryOf({ ...thread, ...row }), state: JSON.parse(row.state) as unknown };
}

export async function deleteThread({ key }: Thread): Promise<void> {
  await sql`DELETE FROM "Thread" WHERE key = ${key}`;
}

import { randomBytes } from "node:crypto";
import { titleFromState } from "@/lib/bridge/title";
import { prisma } from "@/lib/db/prisma";
import { sql } from "@/lib/db/sql";
import { storable } from "@/lib/db/text";
import { shareable } from "@/lib/trip/shareable";
import type { State } from "@/lib/trip/state";
import { readTripState } from "./state";
import { noSuchThread, shareUrl, type Thread } from "./thread";

/** Asking again gives the same link. After a revocation, it gives a new one. */
export async function shareThread({ key }: Thread): Promise<string> {
  const [row] = await sql<{ token: string }>`
    UPDATE "Thread" SET "shareToken" = coalesce("shareToken", ${randomBytes(18).toString("base64url")})
    WHERE key = ${key} RETURNING "shareToken" AS token`;
  if (!row) throw noSuchThread();
  return shareUrl(row.token);
}

export async function revokeShare({ key }: Thread): Promise<void> {
  const db = await prisma();
  await db.thread.updateMany({ where: { key }, data: { shareToken: null } });
}

export async function openShare(token: string): Promise<{ title: string; state: State } | undefined> {
  const db = await prisma();
  const row = await db.thread.findUnique({
    where: { shareToken: storable(token) },
    select: { key: true, revision: true },
  });
  if (!row) return undefined;
  const state = shareable(await readTripState(row));
  // The thread's own title may quote the conversation.
  return { title: titleFromState(state), state };
}

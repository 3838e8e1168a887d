import { prisma } from "@/lib/db/prisma";
import { sql } from "@/lib/db/sql";
import { listTokens } from "./api-tokens";

/**
 * Signing in replaces the browser's cookie, which may be a guest's only key, so the guest's threads come along. Its
 * sessions, tokens, model key and recovery link end, as the page warns: whoever else holds them has no claim on the account.
 */
export async function absorbGuest(guestId: string, ownerId: string): Promise<void> {
  const db = await prisma();
  if (guestId === ownerId || (await db.passkey.count({ where: { userId: guestId } })) > 0) return;
  await sql`
    UPDATE "Thread" AS moved SET "ownerId" = ${ownerId},
      id = CASE WHEN EXISTS (SELECT FROM "Thread" WHERE "ownerId" = ${ownerId} AND id = moved.id) THEN key::text ELSE id END
    WHERE "ownerId" = ${guestId}`;
  await db.user.deleteMany({ where: { id: guestId, threads: { none: {} } } });
}

export async function describeAccount(ownerId: string) {
  const db = await prisma();
  const account = await db.user.findUnique({
    where: { id: ownerId },
    select: {
      createdAt: true,
      passkeys: { select: { id: true, name: true, createdAt: true } },
      recoveryLinks: { where: { expiresAt: null }, select: { createdAt: true } },
      modelKey: { select: { service: true, model: true, createdAt: true } },
      _count: { select: { threads: true } },
    },
  });
  return {
    createdAt: account?.createdAt,
    threads: account?._count.threads ?? 0,
    passkeys: account?.passkeys ?? [],
    recoveryLink: account?.recoveryLinks[0],
    modelKey: account?.modelKey ?? undefined,
    tokens: await listTokens(ownerId),
  };
}

/** Threads, events, share links, passkeys, recovery links, sessions, tokens and the model key all go with it. */
export async function deleteAccount(ownerId: string): Promise<void> {
  const db = await prisma();
  await db.user.deleteMany({ where: { id: ownerId } });
}

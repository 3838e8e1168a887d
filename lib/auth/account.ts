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
  // Drops duplicate memberships of a trip that both are in: ownership wins, and otherwise the account's membership.
  await sql`
    DELETE FROM "Member" member WHERE "userId" IN (${guestId}, ${ownerId}) AND (
      EXISTS (SELECT FROM "Thread" WHERE key = member."threadKey" AND "ownerId" IN (${guestId}, ${ownerId}))
      OR "userId" = ${guestId} AND EXISTS (SELECT FROM "Member" WHERE "threadKey" = member."threadKey" AND "userId" = ${ownerId}))`;
  await sql`
    WITH taken AS (
      SELECT id FROM "Thread" WHERE "ownerId" = ${ownerId} UNION ALL SELECT "threadId" FROM "Member" WHERE "userId" = ${ownerId}
    ), joined AS (
      UPDATE "Member" SET "userId" = ${ownerId},
        "threadId" = CASE WHEN "threadId" IN (SELECT * FROM taken) THEN "threadKey"::text ELSE "threadId" END
      WHERE "userId" = ${guestId}
    ), subscribed AS (
      UPDATE "CalendarFeed" SET "userId" = ${ownerId} WHERE "userId" = ${guestId}
    ), admitted AS (
      UPDATE "User" SET "invitedOnly" = false
      WHERE id = ${ownerId} AND EXISTS (SELECT FROM "User" WHERE id = ${guestId} AND NOT "invitedOnly")
    )
    UPDATE "Thread" SET "ownerId" = ${ownerId}, id = CASE WHEN id IN (SELECT * FROM taken) THEN key::text ELSE id END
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
      _count: { select: { threads: true, members: true } },
    },
  });
  return {
    createdAt: account?.createdAt,
    threads: account ? account._count.threads + account._count.members : 0,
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

import { sql } from "@/lib/db/sql";
import { storable } from "@/lib/db/text";
import { Refusal } from "@/lib/http/refusal";
import { type Member, UNNAMED_OWNER } from "@/lib/trip/group/members";
import type { FoundThread } from "../thread";

const OWNERS_ID = "owner";

/** The owner first, and the rest as they joined. `you` marks the visitor. */
export async function listMembers({ key, memberId }: FoundThread): Promise<(Member & { you?: true })[]> {
  const members = await sql<Member>`
    SELECT id, name, owner FROM (
      SELECT ${OWNERS_ID} AS id, coalesce("ownerName", ${UNNAMED_OWNER}) AS name, true AS owner, "createdAt"
      FROM "Thread" WHERE key = ${key}
      UNION ALL SELECT id::text, name, false, "createdAt" FROM "Member" WHERE "threadKey" = ${key}
    ) member ORDER BY owner DESC, "createdAt"`;
  return members.map((member) => (member.id === (memberId ?? OWNERS_ID) ? { ...member, you: true } : member));
}

/** The member's messages stay. A removal by the owner revokes the invitation, or they could rejoin as a new guest. */
export async function removeMember({ key, memberId }: FoundThread, id: string): Promise<void> {
  const isLeaving = id === memberId;
  if (memberId && !isLeaving) throw new Refusal("owner_only", "Only the trip's owner can remove a member.");
  if (id === OWNERS_ID)
    throw new Refusal("invalid_request", "The owner cannot leave a trip. Delete it, or remove its members.");
  // The user's `updatedAt` is when they last held something, which lib/db/sweep.ts goes by.
  const removed = await sql`
    WITH removed AS (DELETE FROM "Member" WHERE "threadKey" = ${key} AND id::text = ${storable(id)} RETURNING "userId"),
      unsubscribed AS (DELETE FROM "CalendarFeed" WHERE "threadKey" = ${key} AND "userId" IN (SELECT "userId" FROM removed)),
      revoked AS (
        UPDATE "Thread" SET "inviteToken" = NULL WHERE key = ${key} AND NOT ${isLeaving} AND EXISTS (SELECT FROM removed))
    UPDATE "User" SET "updatedAt" = now() WHERE id IN (SELECT "userId" FROM removed) RETURNING 1`;
  if (removed.length === 0) throw new Refusal("not_found", "This trip has no such member.");
}

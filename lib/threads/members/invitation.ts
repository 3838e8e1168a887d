import { randomBytes } from "node:crypto";
import { sql } from "@/lib/db/sql";
import { storable } from "@/lib/db/text";
import { Refusal } from "@/lib/http/refusal";
import { settings } from "@/lib/settings";
import { UNNAMED_OWNER } from "@/lib/trip/group/members";
import type { FoundThread } from "../thread";

type Invitation = { key: string; id: string; ownerId: string; title: string; ownerName: string };

const urlOf = (token?: string | null) => (token ? `${settings().APP_URL}/join/${token}` : undefined);

/** Returns the existing link, if any. The owner's name is set only once, since votes and expenses refer to it. */
export async function invite({ key }: FoundThread, name = UNNAMED_OWNER): Promise<string | undefined> {
  const [row] = await sql<{ inviteToken: string }>`
    UPDATE "Thread" SET "inviteToken" = coalesce("inviteToken", ${randomBytes(18).toString("base64url")}),
      "ownerName" = coalesce("ownerName", ${name})
    WHERE key = ${key} RETURNING "inviteToken"`;
  return urlOf(row?.inviteToken);
}

export async function invitationUrl({ key }: FoundThread): Promise<string | undefined> {
  const [row] = await sql<{
    inviteToken: string | null;
  }>`SELECT "inviteToken" FROM "Thread" WHERE key = ${key}`;
  return urlOf(row?.inviteToken);
}

export async function revokeInvitation({ key }: FoundThread): Promise<void> {
  await sql`UPDATE "Thread" SET "inviteToken" = NULL WHERE key = ${key}`;
}

export async function findInvitation(token: string): Promise<Invitation | undefined> {
  const [row] = await sql<Invitation>`
    SELECT key, id, "ownerId", title, "ownerName" FROM "Thread" WHERE "inviteToken" = ${storable(token)}`;
  return row;
}

export async function requireInvitation(token: string): Promise<Invitation> {
  const invitation = await findInvitation(token);
  if (invitation) return invitation;
  throw new Refusal("not_found", "invite: That invitation does not exist, or has been revoked.");
}

/** Whether the visitor joined by invitation without the required access code, and so cannot create trips. */
export async function isInvitedOnly(ownerId: string): Promise<boolean> {
  if (!settings().ACCESS_CODE) return false;
  return (await sql`SELECT FROM "User" WHERE id = ${ownerId} AND "invitedOnly"`).length > 0;
}

import { randomBytes } from "node:crypto";
import { sql } from "@/lib/db/sql";
import { clientAddress } from "@/lib/http/client-address";
import { Refusal } from "@/lib/http/refusal";
import { settings } from "@/lib/settings";
import { absorbGuest } from "./account";
import { auth } from "./better-auth";
import { limitRate } from "./rate-limit";
import { digestOf } from "./secret";
import { ownerOfCookie, presentSession } from "./session";

export const ONE_TIME_LINK_DAYS = 7;

/** Only a digest is stored. The key follows a `#`, which browsers send to no server and so to no proxy's log. */
function newLink() {
  const key = randomBytes(24).toString("base64url");
  return { digest: digestOf(key), url: `${settings().APP_URL}/account/recover#${key}` };
}

/** The link that a guest keeps. It works until it is revoked, or replaced by the next. */
export async function createRecoveryLink(ownerId: string): Promise<string> {
  await limitRate("tokens", ownerId);
  const { digest, url } = newLink();
  await sql`
    WITH replaced AS (DELETE FROM "RecoveryLink" WHERE "ownerId" = ${ownerId} AND "expiresAt" IS NULL)
    INSERT INTO "RecoveryLink" (digest, "ownerId") VALUES (${digest}, ${ownerId})`;
  return url;
}

/** The link that whoever runs the app sends to a guest. It travels through mail or chat, so it works once. */
export async function createOneTimeLink(ownerId: string): Promise<string | undefined> {
  const { digest, url } = newLink();
  const made = await sql`
    INSERT INTO "RecoveryLink" (digest, "ownerId", "expiresAt")
    SELECT ${digest}, id, now() + make_interval(days => ${ONE_TIME_LINK_DAYS}) FROM "User" WHERE id = ${ownerId}
    RETURNING 1`;
  return made.length > 0 ? url : undefined;
}

export async function revokeRecoveryLinks(ownerId: string): Promise<void> {
  await sql`DELETE FROM "RecoveryLink" WHERE "ownerId" = ${ownerId}`;
}

/** Signs in as the link's owner. A guest that the browser already was is absorbed, as with a passkey. */
export async function recover(key: string, headers: Headers) {
  await limitRate("passkeys", clientAddress(headers));
  const digest = digestOf(key);
  const [link] = await sql<{ ownerId: string }>`
    WITH once AS (DELETE FROM "RecoveryLink" WHERE digest = ${digest} AND "expiresAt" > now() RETURNING "ownerId")
    SELECT "ownerId" FROM once
    UNION ALL SELECT "ownerId" FROM "RecoveryLink" WHERE digest = ${digest} AND "expiresAt" IS NULL`;
  if (!link)
    throw new Refusal("not_found", "This recovery link is incomplete, or was used up, replaced or revoked.");

  const { internalAdapter } = await (await auth()).$context;
  const session = await internalAdapter.createSession(link.ownerId);
  const guestId = await ownerOfCookie(headers);
  if (guestId) await absorbGuest(guestId, link.ownerId);
  return presentSession(session.token, headers);
}

import { sql } from "@/lib/db/sql";
import { clientAddress } from "@/lib/http/client-address";
import { Refusal } from "@/lib/http/refusal";
import { settings } from "@/lib/settings";
import { requireInvitation } from "@/lib/threads/members/invitation";
import { auth } from "./better-auth";
import { limitRate } from "./rate-limit";
import { isSameSecret } from "./secret";
import { ownerOfCookie, presentSession } from "./session";

/** Treats "+" as a space, since a plus sign in an invite link's query is decoded as one. */
const comparable = (code: string) => code.normalize("NFKC").replaceAll("+", " ").trim();

async function checkAccessCode(given: string | undefined, address: string): Promise<void> {
  const expected = settings().ACCESS_CODE;
  if (!expected) return;
  if (!given) throw new Refusal("access_code", "This Tripwright needs an access code.");
  // Counted before the comparison, so that many guesses at once cannot pass the limit.
  const giveBack = await limitRate("accessCodes", address);
  if (!isSameSecret(comparable(given), comparable(expected)))
    throw new Refusal("access_code", "That access code is not right.");
  await giveBack();
}

const setInvitedOnly = (ownerId: string, invitedOnly: boolean) =>
  sql`UPDATE "User" SET "invitedOnly" = ${invitedOnly} WHERE id = ${ownerId}`;

/** An invitation stands in for the access code, for the trips that the guest then joins and no others. */
export async function createGuest(
  headers: Headers,
  { accessCode, invite }: { accessCode?: string; invite?: string },
): Promise<{ token: string; setCookie?: string }> {
  const address = clientAddress(headers);
  const isInvited = invite !== undefined && !accessCode;
  await (isInvited ? requireInvitation(invite) : checkAccessCode(accessCode, address));
  await limitRate("guests", address);

  const session = await (await auth()).api.signInAnonymous();
  const known = await ownerOfCookie(headers);
  if (isInvited && settings().ACCESS_CODE) await setInvitedOnly(session.user.id, true);
  if (!isInvited && known) await setInvitedOnly(known, false);
  const { token, setCookie } = await presentSession(session.token, headers);
  // Replacing a cookie that works would cut the browser off from its trips.
  return { token, setCookie: known ? undefined : setCookie };
}

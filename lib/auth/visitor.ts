import { headers } from "next/headers";
import { cache } from "react";
import { settings } from "@/lib/settings";
import { isInvitedOnly } from "@/lib/threads/members/invitation";
import { describeAccount } from "./account";
import { identify } from "./owner-route";

/** Who is looking at the page, for server components. */
export const currentOwnerId = cache(async (): Promise<string | undefined> => identify(await headers()));

export async function currentAccount() {
  const ownerId = await currentOwnerId();
  return ownerId ? describeAccount(ownerId) : undefined;
}

/** Whether the visitor has yet to give the access code before they can plan a trip of their own. */
export async function visitorNeedsCode(): Promise<boolean> {
  if (!settings().ACCESS_CODE) return false;
  const ownerId = await currentOwnerId();
  return !ownerId || isInvitedOnly(ownerId);
}

import { headers } from "next/headers";
import { cache } from "react";
import { settings } from "@/lib/settings";
import { describeAccount } from "./account";
import { identify } from "./owner-route";

/** Who is looking at the page, for server components. */
export const currentOwnerId = cache(async (): Promise<string | undefined> => identify(await headers()));

export async function currentAccount() {
  const ownerId = await currentOwnerId();
  return ownerId ? describeAccount(ownerId) : undefined;
}

export const visitorNeedsCode = async () => Boolean(settings().ACCESS_CODE) && !(await currentOwnerId());

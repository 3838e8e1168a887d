import { headers } from "next/headers";
import { cache } from "react";
import { ownerOfCookie } from "./session";

/** Who is looking at the page, for server components. */
export const currentOwnerId = cache(async (): Promise<string | undefined> => ownerOfCookie(await headers()));

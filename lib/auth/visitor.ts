import { headers } from "next/headers";
import { cache } from "react";
import { identify } from "./owner-route";

/** Who is looking at the page, for server components. */
export const currentOwnerId = cache(async (): Promise<string | undefined> => identify(await headers()));

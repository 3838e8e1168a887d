import { NextResponse } from "next/server";
import { isHttps } from "@/lib/http/origin";
import { settings } from "@/lib/settings";

const INVITE_SECONDS = 600;

/**
 * An access code must not stay in the address bar or the history, or travel on when the address is shared. So it
 * moves to a short-lived cookie, which the page's form for the code takes up.
 */
export function withoutInvite({ url, headers }: Request): Response | undefined {
  const address = new URL(url);
  const code = address.searchParams.get("invite");
  if (code === null) return undefined;
  address.searchParams.delete("invite");
  const response = NextResponse.redirect(address);
  if (settings().ACCESS_CODE) {
    const attributes = { maxAge: INVITE_SECONDS, sameSite: "lax", secure: isHttps(headers) } as const;
    response.cookies.set("tripwright-invite", code, attributes);
  }
  return response;
}

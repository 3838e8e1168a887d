import { NextResponse } from "next/server";
import { sessionCookie, sessionCookies } from "@/lib/auth/cookie";
import { withoutInvite } from "@/lib/auth/invite";
import { clientAddress } from "@/lib/http/client-address";
import { contentSecurityPolicy } from "@/lib/http/content-security-policy";
import { limitReads } from "@/lib/http/rate";
import { Refusal } from "@/lib/http/refusal";
import { answer } from "@/lib/http/route";

// Routes make their own checks. Through here, each of their bodies would be buffered a second time.
export const config = { matcher: ["/((?!api/|_next/static/|vendor/|icons/).*)", "/api/(.*%.*)"] };

function preparePage(request: Request): Response {
  let path;
  try {
    path = decodeURIComponent(new URL(request.url).pathname);
  } catch {
    // Next would answer 500.
    throw new Refusal("invalid_request", "The address is not valid percent-encoded UTF-8.");
  }
  limitReads(path.startsWith("/s/") ? "sharedPages" : "pages", clientAddress(request.headers));
  const nonce = btoa(crypto.randomUUID());
  const policy = contentSecurityPolicy(nonce);
  const headers = new Headers(request.headers);
  // Next finds the nonce for its scripts in the request's copy of the policy.
  headers.set("Content-Security-Policy", policy);
  const response = NextResponse.next({ request: { headers } });
  response.headers.set("Content-Security-Policy", policy);

  // Only on a page load: a fetch that crossed a sign-in would put the old cookie back.
  if ((headers.get("sec-fetch-dest") ?? "document") === "document") {
    for (const [name, value] of sessionCookies(headers)) {
      response.headers.append("Set-Cookie", sessionCookie(name, value, headers));
    }
  }
  return response;
}

export const proxy = (request: Request) =>
  answer(request, () => withoutInvite(request) ?? preparePage(request));

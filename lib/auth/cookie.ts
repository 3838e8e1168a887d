import { isHttps } from "@/lib/http/origin";

/** The longest that browsers keep a cookie. Every page view starts it again. */
export const COOKIE_SECONDS = 400 * 24 * 3600;

const SESSION_COOKIE = /(?:^|;\s*)(tripwright-[0-9a-f]+\.session_token)=([\w.%-]+)/g;

/** The session cookies in a request, by name: one for each installation on this host. */
export function sessionCookies(headers: Headers): Map<string, string> {
  const found = headers.get("cookie")?.matchAll(SESSION_COOKIE) ?? [];
  return new Map([...found].map(([, name = "", value = ""]) => [name, value]));
}

/** The value of a Set-Cookie header. An empty `value` removes the cookie. */
export function sessionCookie(name: string, value: string, headers: Headers): string {
  const attributes = `Max-Age=${value ? COOKIE_SECONDS : 0}; Path=/; HttpOnly; SameSite=Lax`;
  return `${name}=${value}; ${attributes}${isHttps(headers) ? "; Secure" : ""}`;
}

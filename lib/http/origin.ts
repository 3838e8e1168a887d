import { settings } from "@/lib/settings";
import { Refusal } from "./refusal";

const isLoopback = (name: string) => /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(name);
const urlOf = (url: string) => (URL.canParse(url) ? new URL(url) : undefined);

/** Guards against DNS rebinding: a website can point its own name at 127.0.0.1 and so share this server's origin. */
export function checkHost(headers: Headers): void {
  const { HOST, APP_URL, VERCEL } = settings();
  if (VERCEL || !isLoopback(HOST)) return;
  const name = urlOf(`http://${headers.get("host")}`)?.hostname ?? "";
  if (isLoopback(name) || name === new URL(APP_URL).hostname) return;
  throw new Refusal(
    "foreign_host",
    "This server does not answer to that host name. Set APP_URL to its public address.",
  );
}

/** SameSite is not enough: another port or a sibling subdomain counts as the same site. */
export function checkOrigin({ method, headers }: Request): void {
  if (method === "GET" || method === "HEAD") return;
  const [origin, site] = [headers.get("origin"), headers.get("sec-fetch-site")];
  // With neither header, the client is no browser. A page that sends no referrer has the origin "null".
  const ours =
    !origin || origin === "null"
      ? site === "same-origin" || (!origin && !site)
      : origin === settings().APP_URL || urlOf(origin)?.host === headers.get("host");
  if (!ours) throw new Refusal("foreign_origin", "This request came from another site's page.");
}

export const isHttps = (headers: Headers): boolean =>
  settings().APP_URL.startsWith("https:") || headers.get("x-forwarded-proto") === "https";

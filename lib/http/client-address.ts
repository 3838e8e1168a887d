import { subscribe } from "node:diagnostics_channel";
import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";
import { log } from "@/lib/log";
import { settings } from "@/lib/settings";

const PEER_HEADER = "x-tripwright-peer";

const UNTRUSTED_PROXY =
  "A request came with X-Forwarded-For, and TRUSTED_PROXIES is 0. If a proxy stands in front, all visitors share its address, and so one rate and one token budget: set TRUSTED_PROXIES to the number of proxies.";

/** Next hides the socket from routes, and keeps whatever X-Forwarded-For the client made up. */
export function recordPeerAddresses(): void {
  let hasWarned = false;
  subscribe("http.server.request.start", (message) => {
    const { headers, socket } = (message as { request: IncomingMessage }).request;
    headers[PEER_HEADER] = socket.remoteAddress;
    // Checked here, before Next adds X-Forwarded-For to every request that lacks it.
    if (hasWarned || !headers["x-forwarded-for"] || settings().TRUSTED_PROXIES > 0) return;
    hasWarned = true;
    log.warn(UNTRUSTED_PROXY);
  });
}

/** Reduces an IPv6 address to its /64, since one household can use any address in that range. */
function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(":");
}

export function clientAddress(headers: Headers, trustedProxies = settings().TRUSTED_PROXIES): string {
  // Each proxy appends the address that it saw, so only the last entries can be believed.
  const forwarded = trustedProxies
    ? headers.get("x-forwarded-for")?.split(",").at(-trustedProxies)
    : undefined;
  return networkOf((forwarded ?? headers.get(PEER_HEADER) ?? "unknown").trim());
}

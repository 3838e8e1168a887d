import { subscribe } from "node:diagnostics_channel";
import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";
import { settings } from "@/lib/settings";

const PEER_HEADER = "x-tripwright-peer";

/** Next hides the socket from routes, and keeps whatever X-Forwarded-For the client made up. */
export function recordPeerAddresses(): void {
  subscribe("http.server.request.start", (message) => {
    const { request } = message as { request: IncomingMessage };
    request.headers[PEER_HEADER] = request.socket.remoteAddress;
  });
}

/** One household holds a whole IPv6 /64. */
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

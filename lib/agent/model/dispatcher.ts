import { Agent, type Dispatcher, EnvHttpProxyAgent } from "undici";
import { readOnTheBeat } from "./read-on-the-beat";

const options = { connect: { timeout: 4000, onread: readOnTheBeat } };
const direct = new Agent(options);
let byEnvironment: Dispatcher | undefined;

/** Through the proxy that HTTPS_PROXY, HTTP_PROXY and NO_PROXY name, except to this machine, which no proxy can reach. */
export function dispatcherFor({ hostname }: URL): Dispatcher {
  if (/^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname)) return direct;
  // Many proxies open tunnels to port 443 only, so plain http is forwarded.
  return (byEnvironment ??= new EnvHttpProxyAgent({ ...options, proxyTunnel: false }));
}

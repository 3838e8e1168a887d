import { once } from "node:events";
import { createServer } from "node:net";

/**
 * Tries the address first, so that nobody waits through a build to hear that the port is taken.
 * @param {NodeJS.ProcessEnv} environment
 */
export async function listenAddress(environment) {
  const host = environment.HOST?.trim() || "127.0.0.1";
  const port = environment.PORT?.trim() || "3000";
  if (!/^\d+$/.test(port) || Number(port) < 1 || Number(port) > 65_535) {
    throw new Error("PORT: must be a whole number from 1 to 65535");
  }
  const server = createServer((socket) => socket.destroy());
  try {
    await once(server.listen(Number(port), host), "listening");
  } catch (error) {
    /** @type {Record<string, string>} */
    const reasons = {
      EADDRINUSE: `PORT: port ${port} is already in use. Stop the program that has it, or choose another with --port or PORT.`,
      EACCES: `PORT: this user may not listen on port ${port}. Choose one above 1023 with --port or PORT.`,
    };
    const { code = "" } = /** @type {NodeJS.ErrnoException} */ (error);
    throw new Error(reasons[code] ?? `HOST: ${host} is not an address of this machine.`, {
      cause: error,
    });
  }
  await once(server.close(), "close");
  return { host, port };
}

export async function spareAddress() {
  const host = "127.0.0.1";
  const server = createServer();
  await once(server.listen(0, host), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return { host, port: String(port) };
}

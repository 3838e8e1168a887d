import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import path from "node:path";

/**
 * Serves a production build. Next's own command would say "Ready" before the database is open, and name an address
 * that has other cookies and no passkeys.
 * @param {{ dir: string, host: string, port: string, isStandalone: boolean }} build
 */
export async function serve({ dir, host, port, isStandalone }) {
  Object.assign(process.env, {
    NODE_ENV: "production",
    NEXT_RUNTIME: "nodejs",
    NEXT_MANUAL_SIG_HANDLE: "true",
  });
  process.chdir(dir);
  if (isStandalone) {
    // A standalone build has no next.config.mjs, so its saved config is passed in, as Next's own server.js does.
    const { config } = JSON.parse(readFileSync(path.join(".next", "required-server-files.json"), "utf8"));
    process.env.__NEXT_PRIVATE_STANDALONE_CONFIG = JSON.stringify(config);
  }
  /** @type {typeof import("next").default} */
  const next = createRequire(path.join(dir, "package.json"))("next");
  const app = next({ dir, hostname: host, port: Number(port) });
  const handle = app.getRequestHandler();

  // `prepare` prints the "ready" banner, so the port is opened first and early requests wait for it.
  const server = createServer((request, response) => {
    prepared.then(() => handle(request, response)).catch((error) => response.destroy(error));
  });
  const prepared = once(server.listen(Number(port), host), "listening").then(() => app.prepare());
  await prepared;
}

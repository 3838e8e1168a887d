import { createHash } from "node:crypto";
import { once } from "node:events";
import { realpath, rm } from "node:fs/promises";
import { connect, createServer } from "node:net";
import path from "node:path";
import { lock } from "proper-lockfile";
import { StartRefused } from "@/lib/settings";

// Node ignores this signal, so a write past a file size limit fails as on a full disk. `proper-lockfile` would
// make it fatal, unless something else listens.
process.on("SIGXFSZ", () => {});

const MAX_SOCKET_PATH = 100;

export class FolderInUse extends StartRefused {}

export async function socketFor(dataDir: string, purpose: "lock" | "commands"): Promise<string> {
  const folder = await realpath(dataDir);
  const prefix = purpose === "lock" ? "tripwright" : `tripwright-${purpose}`;
  const name = `${prefix}-${createHash("sha256").update(folder).digest("hex").slice(0, 24)}`;
  if (process.platform === "win32") return `\\\\.\\pipe\\${name}`;
  const inside = path.join(/* turbopackIgnore: true */ folder, `${purpose}.sock`);
  return Buffer.byteLength(inside) <= MAX_SOCKET_PATH ? inside : `/tmp/${name}.sock`;
}

async function isListening(address: string): Promise<boolean> {
  const socket = connect(address);
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/**
 * Two processes on one embedded database silently lose rows. The lock is a listening socket, which the system
 * frees the moment its process dies and never before: a timestamp would lapse on a busy or suspended process.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  const address = await socketFor(folder, "lock");
  const endTurn = await lock(folder, {
    lockfilePath: path.join(folder, "locking"),
    stale: 5000,
    retries: { retries: 70, minTimeout: 100, maxTimeout: 100 },
  });
  try {
    if (await isListening(address)) {
      throw new FolderInUse(
        `DATA_DIR: ${folder} is in use by another Tripwright process. Stop that one, choose another DATA_DIR, or let both share a DATABASE_URL.`,
      );
    }
    if (process.platform !== "win32") await rm(address, { force: true });
    const server = createServer((socket) => socket.destroy()).unref();
    await once(server.listen(address), "listening");
    return () => void server.close();
  } finally {
    await endTurn();
  }
}

import { openEmbedded } from "@/lib/db/embedded";
import { FolderInUse } from "@/lib/db/folder-lock";
import { pendingMigrations } from "@/lib/db/migrate";
import { openServer } from "@/lib/db/server";
import { settings } from "@/lib/settings";
import { messageOf } from "./message-of";

export function checkDatabase(): Promise<string> {
  return openAndAsk().catch((error: unknown) => {
    if (error instanceof FolderInUse) return "The embedded database is open in a running Tripwright.";
    throw error;
  });
}

async function openAndAsk(): Promise<string> {
  const { DATABASE_URL, DATA_DIR } = settings();
  const server = DATABASE_URL ? openServer(DATABASE_URL, 1) : undefined;
  const { pool, close } = server ? { pool: server, close: () => server.end() } : await openEmbedded(DATA_DIR);
  try {
    const { length: pending } = await pendingMigrations(pool);
    const where = server ? "The server answers" : `The embedded database in ${DATA_DIR} opens`;
    return `${where}${pending > 0 ? ", and the next start will migrate it" : ""}.`;
  } catch (error) {
    throw new Error(
      `${messageOf(error)}. Check ${server ? "DATABASE_URL, and that the server is running" : "DATA_DIR"}.`,
      { cause: error },
    );
  } finally {
    await close();
  }
}

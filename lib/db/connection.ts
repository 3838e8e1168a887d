import { attachDatabasePool } from "@vercel/functions/db-connections";
import type pg from "pg";
import { perProcess } from "@/lib/per-process";
import { type Settings, settings, StartRefused } from "@/lib/settings";
import { migrate, pendingMigrations } from "./migrate";
import { openServer } from "./server";

type Connection = { pool: pg.Pool; close: () => Promise<void> };

async function bringUpToDate(pool: pg.Pool, { VERCEL_ENV, MIGRATE_PREVIEWS }: Settings): Promise<void> {
  if ((await pendingMigrations(pool)).length === 0) return;
  if (VERCEL_ENV === "preview" && !MIGRATE_PREVIEWS) {
    throw new StartRefused(
      "MIGRATE_PREVIEWS: this preview needs migrations, and its database may be production's. Give previews a database of their own, then set it to 1.",
    );
  }
  await migrate(pool);
}

async function open(): Promise<Connection> {
  const { DATABASE_URL, DATABASE_POOL_SIZE, DATA_DIR, VERCEL } = settings();
  if (VERCEL && !DATABASE_URL) {
    throw new StartRefused(
      "DATABASE_URL: must be set on Vercel, whose disk cannot hold the embedded database.",
    );
  }
  const server = DATABASE_URL ? openServer(DATABASE_URL, DATABASE_POOL_SIZE) : undefined;
  const { pool, close } = server
    ? { pool: server, close: () => server.end() }
    : await (await import("./embedded")).openEmbedded(DATA_DIR);
  try {
    await bringUpToDate(pool, settings());
    // Only one process can open the embedded database, so any lease in it is from a dead process and expires now.
    if (!server) await pool.query(`UPDATE "Thread" SET "leaseUntil" = now() WHERE "runId" IS NOT NULL`);
  } catch (error) {
    await close();
    throw error;
  }
  if (VERCEL) attachDatabasePool(pool);
  return { pool, close };
}

const shared = perProcess<{ opening?: Promise<Connection> }>("connection", () => ({}));

/** The migrated database. A failure is not remembered: the next caller tries again. */
export function connection(): Promise<Connection> {
  return (shared.opening ??= open().catch((error: unknown) => {
    shared.opening = undefined;
    throw error;
  }));
}

/** Opens the database at start-up. A failure throws `StartRefused`, naming the setting to check. */
export async function openDatabase(): Promise<void> {
  const { DATABASE_URL, DATA_DIR } = settings();
  await connection().catch((error: NodeJS.ErrnoException) => {
    if (error instanceof StartRefused) throw error;
    const where = DATABASE_URL ? "DATABASE_URL: the database" : `DATA_DIR: ${DATA_DIR}`;
    throw new StartRefused(`${where} could not be opened (${error.message || error.code}).`);
  });
}

import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type pg from "pg";

/** The lock that Prisma's own tools take. */
const MIGRATION_LOCK = 72707369;
const folder = () => path.join(process.cwd(), "prisma", "migrations");

export async function pendingMigrations(database: pg.Pool | pg.PoolClient): Promise<string[]> {
  const started = await database.query("SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL");
  const applied = started.rowCount
    ? await database.query<{ name: string }>("SELECT migration_name AS name FROM _prisma_migrations")
    : undefined;
  return readdirSync(folder(), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !applied?.rows.some(({ name }) => name === entry.name))
    .map(({ name }) => name)
    .sort();
}

export async function inTransaction(
  pool: pg.Pool,
  work: (client: pg.PoolClient) => Promise<void>,
): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query("BEGIN");
    await work(client);
    await client.query("COMMIT");
    client.release();
  } catch (error) {
    client.release(true);
    throw error;
  }
}

/** Does what `prisma migrate deploy` does, without its native engine, and through a transaction pooler. */
export async function migrate(pool: pg.Pool): Promise<void> {
  await inTransaction(pool, async (client) => {
    // A migration, or waiting for another instance's, can take far longer than the pool's query timeout.
    const patiently = (text: string) => client.query({ text, query_timeout: 3_600_000 } as pg.QueryConfig);
    await patiently(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    await client.query(`CREATE TABLE IF NOT EXISTS _prisma_migrations (
      id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
      migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
      started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count int NOT NULL DEFAULT 0)`);
    for (const name of await pendingMigrations(client)) {
      const sql = readFileSync(path.join(folder(), name, "migration.sql"), "utf8");
      await patiently(sql);
      await client.query(
        `INSERT INTO _prisma_migrations (id, checksum, finished_at, migration_name, applied_steps_count)
         VALUES ($1, $2, now(), $3, 1)`,
        [randomUUID(), createHash("sha256").update(sql).digest("hex"), name],
      );
    }
  });
}

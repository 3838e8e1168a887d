import { existsSync } from "node:fs";
import type pg from "pg";
import { Prisma } from "@/generated/prisma/client";
import { settings, StartRefused } from "@/lib/settings";
import { connection } from "./connection";
import { embeddedFolder, openEmbedded } from "./embedded";
import { inTransaction, migrate } from "./migrate";

/** Tables that foreign keys point to come first. */
const TABLES = [...new Set(["User", "Thread", ...Object.values(Prisma.ModelName)])];
const PAGE = 200;

async function copyTable(table: string, from: pg.PoolClient, to: pg.PoolClient): Promise<void> {
  // Oldest first, because a copied thread has a foreign key to its original.
  const order = table === "Thread" ? `ORDER BY "createdAt"` : "";
  await to.query(`DELETE FROM "${table}"`);
  await from.query(
    `DECLARE reading CURSOR FOR SELECT row_to_json(entry)::text AS json FROM "${table}" entry ${order}`,
  );
  for (;;) {
    const { rows } = await from.query<{ json: string }>(`FETCH ${PAGE} FROM reading`);
    if (rows.length === 0) break;
    const page = `[${rows.map(({ json }) => json).join(",")}]`;
    await to.query(`INSERT INTO "${table}" SELECT * FROM json_populate_recordset(NULL::"${table}", $1)`, [
      page,
    ]);
  }
  await from.query("CLOSE reading");
}

/** Copies all of DATA_DIR into DATABASE_URL, or nothing. The secret goes too, so cookies and tokens still work. */
export async function copyEmbeddedToServer(): Promise<void> {
  const { DATABASE_URL, DATA_DIR } = settings();
  if (!DATABASE_URL) throw new StartRefused("DATABASE_URL: must name the server to move to");
  if (!existsSync(embeddedFolder(DATA_DIR)))
    throw new StartRefused(`DATA_DIR: ${DATA_DIR} holds no database to move`);
  const embedded = await openEmbedded(DATA_DIR);
  try {
    await migrate(embedded.pool);
    await inTransaction((await connection()).pool, async (to) => {
      await to.query(`LOCK TABLE "User"`);
      if ((await to.query(`SELECT FROM "User" LIMIT 1`)).rowCount) {
        throw new StartRefused("DATABASE_URL: that database already has guests. Move into an empty one.");
      }
      await inTransaction(embedded.pool, async (from) => {
        for (const table of TABLES) await copyTable(table, from, to);
      });
    });
  } finally {
    await embedded.close();
  }
}

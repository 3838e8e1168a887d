import { existsSync, readdirSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import path from "node:path";
import { Duplex } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { PGlite } from "@electric-sql/pglite";
import pg from "pg";
import { log } from "@/lib/log";
import { Engine } from "./engine";
import { lockFolder } from "./folder-lock";

const TERMINATE = 0x58;
const UPKEEP_EVERY_MS = 5 * 60_000;

export const embeddedFolder = (dataDir: string) => path.join(/* turbopackIgnore: true */ dataDir, "database");

/** What `pg` takes for a socket, wired straight into PGlite. */
function pipeInto(engine: Engine): Duplex {
  let previous: Promise<unknown> = Promise.resolve();
  const pipe = new Duplex({
    read() {},
    writev(chunks, done) {
      const message = Buffer.concat(chunks.map(({ chunk }) => chunk as Buffer));
      if (message[0] === TERMINATE) {
        pipe.push(null);
        return done();
      }
      // A query blocks the event loop, so timers and sockets get a turn before each.
      previous = setImmediate()
        .then(() => engine.exchange(message))
        .then((reply) => {
          pipe.push(reply);
          done();
        }, done);
    },
    destroy(error, done) {
      // The session outlives this connection, and the next must not inherit its transaction.
      void previous.then(() => engine.rollBack()).then(() => done(error), done);
    },
  });
  const unchanged = () => pipe;
  const connect = () => queueMicrotask(() => pipe.emit("connect"));
  return Object.assign(pipe, {
    connect,
    setNoDelay: unchanged,
    setKeepAlive: unchanged,
    ref: unchanged,
    unref: unchanged,
  });
}

/** Initialises in a temporary folder and then renames it, since a half-initialised database never opens again. */
async function initialise(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  await rm(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished)).close();
  await rename(unfinished, folder);
}

/** A pool like any other, so that the rest of the app has one code path. */
export async function openEmbedded(dataDir: string): Promise<{ pool: pg.Pool; close: () => Promise<void> }> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(dataDir);
  const folder = embeddedFolder(dataDir);
  if (!existsSync(folder) || readdirSync(folder).length === 0) await initialise(folder);
  // Without this file, PGlite would initialise a new database over the folder.
  if (!existsSync(path.join(folder, "PG_VERSION")))
    throw new Error(`${folder} is not a whole database: it has no file PG_VERSION`);
  const engine = new Engine(folder);
  await engine.start();
  // PGlite has one session: a second connection would read the first one's rows.
  const pool = new pg.Pool({
    max: 1,
    idleTimeoutMillis: 0,
    user: "postgres",
    database: "postgres",
    ssl: false,
    stream: () => pipeInto(engine),
  });
  // An error event without a listener ends the process. The query that it hits fails by itself.
  pool.on("connect", (client) => client.on("error", () => {})).on("error", () => {});
  // PGlite has no background workers, so dead rows and its write-ahead log would grow for as long as it runs.
  const upkeep = setInterval(() => {
    pool
      .query("VACUUM")
      .then(() => pool.query("CHECKPOINT"))
      .catch((error: unknown) => log.warn({ error }, "upkeep failed"));
  }, UPKEEP_EVERY_MS).unref();
  async function close() {
    clearInterval(upkeep);
    await pool.end();
    await engine.close();
    unlock();
  }
  return { pool, close };
}

import { fstatSync, fsyncSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";

type EmscriptenNodeFs = { stream_ops: object; tryFSOperation: (operation: () => void) => void };

/** PostgreSQL does not start without these, and many ways of making a backup leave out a folder that is empty. */
const OFTEN_EMPTY =
  `pg_commit_ts pg_dynshmem pg_logical/mappings pg_logical/snapshots pg_multixact/members pg_notify
  pg_replslot pg_serial pg_snapshots pg_stat pg_stat_tmp pg_subtrans pg_tblspc pg_twophase pg_wal/archive_status
  pg_wal/summaries`.split(/\s+/);

/** The exit status by which PostgreSQL hands an ordinary error of a statement to PGlite. */
const STATEMENT_FAILED = 100;

function sync(descriptor: number): void {
  // Windows cannot sync a folder, and journals its entries itself.
  if (process.platform !== "win32" || fstatSync(descriptor).isFile()) fsyncSync(descriptor);
}

/** PGlite's own file system answers every `fsync` with success, and does nothing. */
class SyncingFileSystem extends NodeFS {
  override async init(...given: Parameters<NodeFS["init"]>) {
    const prepared = await super.init(...given);
    prepared.emscriptenOpts.preRun?.push(({ NODEFS }) => {
      const files = NODEFS as unknown as EmscriptenNodeFs;
      const fsync = ({ nfd }: { nfd: number }) => files.tryFSOperation(() => sync(nfd));
      Object.assign(files.stream_ops, { fsync });
    });
    return prepared;
  }
}

/**
 * When PostgreSQL crashes, as on a full disk, PGlite swallows the exception and retries for ever. Its handler first
 * calls `stackRestore`, so making that throw breaks the loop.
 */
function throwOnCrash({ Module: engine }: PGlite, describe: (cause: unknown) => Error): void {
  const step = engine._PostgresMainLoopOnce.bind(engine);
  engine._PostgresMainLoopOnce = () => {
    try {
      step();
    } catch (error) {
      if ((error as { status?: number }).status !== STATEMENT_FAILED) {
        engine.stackRestore = () => {
          throw describe(error);
        };
      }
      throw error;
    }
  };
}

/**
 * A PGlite whose commits reach the disk, so that a laptop's flat battery does not damage the database.
 * If it cannot start or go on, it throws with PostgreSQL's reason, and is of no further use.
 */
export async function openDurably(folder: string): Promise<PGlite> {
  for (const name of OFTEN_EMPTY) await mkdir(path.join(folder, name), { recursive: true });
  // `-F` turns syncing off, and the usual `fdatasync` never reaches a file system.
  const startParams = [
    ...PGlite.defaultStartParams.filter((flag) => flag !== "-F"),
    "-c",
    "wal_sync_method=fsync",
    // The usual 128 MB is all resident from the start, and the system caches the files anyway.
    "-c",
    "shared_buffers=16MB",
  ];
  let reason: string | undefined;
  const onStderr = (line: string) => {
    reason ??= /(?:FATAL|PANIC): +(.+)/.exec(line)?.[1];
    return false;
  };
  const describe = (cause: unknown) => new Error(reason ?? String(cause), { cause });
  const database = new PGlite({ fs: new SyncingFileSystem(folder), startParams, onStderr });
  await database.waitReady.catch((error: unknown) => {
    discard(database);
    throw describe(error);
  });
  throwOnCrash(database, describe);
  return database;
}

/** Releases a crashed database's files without closing it, since a close would write possibly corrupt data. */
export const discard = (database: PGlite): void => database.Module.FS.quit();

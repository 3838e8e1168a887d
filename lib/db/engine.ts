import type { PGlite } from "@electric-sql/pglite";
import { log } from "@/lib/log";
import { discard, openDurably } from "./durable-pglite";

const RESTART_EVERY_MS = 3000;

/** The embedded PostgreSQL. After a crash it starts again from its write-ahead log, as a server would. */
export class Engine {
  #database?: PGlite;
  #failure?: { error: unknown; at: number };

  constructor(private readonly folder: string) {}

  async start(): Promise<PGlite> {
    if (this.#database) return this.#database;
    // Restarts are spaced out, because each blocks the event loop and fails for as long as the disk is full.
    if (this.#failure && Date.now() - this.#failure.at < RESTART_EVERY_MS) throw this.#failure.error;
    return (this.#database = await openDurably(this.folder).catch((error: unknown) => this.#fail(error)));
  }

  /** Not `execProtocolRaw`, which also parses every row that it returns, and keeps them all for ever. */
  async exchange(message: Buffer): Promise<Buffer> {
    const database = await this.start();
    const reply: Uint8Array[] = [];
    const onRawData = (bytes: Uint8Array) => reply.push(bytes.slice());
    try {
      await database.runExclusive(() => database.execProtocolRawStream(message, { onRawData }));
    } catch (error) {
      discard(database);
      this.#fail(error);
    }
    return Buffer.concat(reply);
  }

  async rollBack(): Promise<void> {
    if (this.#database?.isInTransaction()) await this.#database.exec("ROLLBACK");
  }

  async close(): Promise<void> {
    const database = this.#database;
    this.#database = undefined;
    await database?.close();
  }

  #fail(error: unknown): never {
    this.#database = undefined;
    this.#failure = { error, at: Date.now() };
    // The error's text is safe to log: it names a file and a system error, and no stored value.
    log.error({ reason: String(error) }, "the embedded database is down");
    throw error;
  }
}

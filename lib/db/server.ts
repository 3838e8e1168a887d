import pg from "pg";
import { log } from "@/lib/log";

/**
 * Hosts hand out `sslmode=require` in PostgreSQL's own sense: encrypt, and check the certificate only against an
 * `sslrootcert`. Unless told otherwise, `pg` checks it against the public authorities, and refuses a host's own.
 */
function asPostgresReadsIt(url: string): string {
  const options = new URL(url).searchParams;
  const mode = options.get("sslmode");
  const differs =
    mode === "require" || mode === "prefer" || (mode === "verify-ca" && options.has("sslrootcert"));
  return differs && !options.has("uselibpqcompat") ? `${url}&uselibpqcompat=true` : url;
}

export function openServer(url: string, size: number): pg.Pool {
  // Without the timeouts, a database that is frozen rather than gone would hang every request.
  const pool = new pg.Pool({
    connectionString: asPostgresReadsIt(url),
    max: size,
    connectionTimeoutMillis: 5000,
    query_timeout: 10_000,
    keepAlive: true,
  });
  // An error event without a listener ends the process. The query that it hits fails by itself.
  pool.on("connect", (client) => client.on("error", () => {}));
  pool.on("error", (error) => log.warn({ error }, "database connection lost"));
  return pool;
}

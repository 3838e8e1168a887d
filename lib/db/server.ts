import pg from "pg";
import { log } from "@/lib/log";

export function openServer(url: string, size: number): pg.Pool {
  // Without the timeouts, a database that is frozen rather than gone would hang every request.
  const pool = new pg.Pool({
    connectionString: url,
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

import { execFileSync } from "node:child_process";
import { appendFileSync, chownSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import pg from "pg";
import { freePort } from "@/test/free-port";
import { startProcess, temporaryFolder, until } from "./processes";

const DEBIAN = "/usr/lib/postgresql";

export function program(name: string): string {
  const versions = existsSync(DEBIAN)
    ? readdirSync(DEBIAN).map((version) => path.join(DEBIAN, version, "bin"))
    : [];
  const folders = [...versions, "/usr/sbin", ...(process.env.PATH ?? "").split(path.delimiter)];
  const found = folders.map((folder) => path.join(folder, name)).find((file) => existsSync(file));
  if (!found)
    throw new Error(`The fault tests need ${name}. On Debian: apt-get install postgresql pgbouncer`);
  return found;
}

export async function query(url: string, text: string) {
  const client = new pg.Client(url);
  await client.connect();
  return client
    .query(text)
    .then(({ rows }) => rows)
    .finally(() => client.end());
}

const untilAnswering = (url: string) => until(() => query(url, "SELECT").catch(() => false));

/** A throwaway cluster, by default with pgbouncer in transaction mode in front of it. */
export async function startPostgres({ pooled = true, tls = false } = {}) {
  const cwd = temporaryFolder();
  // Neither program runs as root.
  const nobody = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;
  if (nobody) chownSync(cwd, nobody.uid, nobody.gid);
  const options = { cwd, ...nobody };
  const [port, pooledPort] = [await freePort(), await freePort()];
  const urlOf = (database: string, at = port) => `postgresql://postgres@127.0.0.1:${at}/${database}`;

  execFileSync(
    program("initdb"),
    ["-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"],
    options,
  );
  if (tls) {
    const certificate =
      "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout data/server.key -out data/server.crt";
    execFileSync(program("openssl"), certificate.split(" "), { ...options, stdio: "ignore" });
    appendFileSync(path.join(cwd, "data", "postgresql.conf"), "ssl = on\n");
  }
  async function start() {
    const started = startProcess(
      [program("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", String(port), "-k", ""],
      options,
      "SIGQUIT",
    );
    await untilAnswering(urlOf("postgres"));
    return started;
  }
  let server = await start();

  writeFileSync(path.join(cwd, "users.txt"), '"postgres" ""');
  writeFileSync(
    path.join(cwd, "pgbouncer.ini"),
    `[databases]\n* = host=127.0.0.1 port=${port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${pooledPort}
unix_socket_dir =\nauth_type = trust\nauth_file = users.txt\npool_mode = transaction\ndefault_pool_size = 5\n`,
  );
  if (pooled) {
    startProcess([program("pgbouncer"), "pgbouncer.ini"], options);
    await untilAnswering(urlOf("postgres", pooledPort));
  }

  return {
    async createDatabase(name: string) {
      await query(urlOf("postgres"), `CREATE DATABASE ${name}`);
      return { url: urlOf(name), pooledUrl: urlOf(name, pooledPort) };
    },
    /** With `tls`: self-signed, for the name localhost. */
    certificate: path.join(cwd, "data", "server.crt"),
    pid: () => server.child.pid,
    /** No checkpoint and no goodbye, as in a crash. */
    crash: () => server.end("SIGQUIT"),
    restart: async () => void (server = await start()),
  };
}

import { expect, test } from "vitest";
import { openServer } from "@/lib/db/server";
import { startPostgres } from "./postgres";

test("sslmode means what it means to psql, on a server with its own certificate", async () => {
  const postgres = await startPostgres({ pooled: false, tls: true });
  const { url } = await postgres.createDatabase("trips");
  async function connect(options, host = "127.0.0.1") {
    const pool = openServer(`${url.replace("127.0.0.1", host)}?${options}`, 1);
    return pool
      .query("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")
      .then(
        ({ rows }) => (rows[0].ssl ? "encrypted" : "plain"),
        (error) => error.code,
      )
      .finally(() => pool.end());
  }
  const trusting = `sslrootcert=${postgres.certificate}`;
  const another = await startPostgres({ pooled: false, tls: true });

  expect(await connect("sslmode=disable")).toBe("plain");
  expect(await connect("sslmode=require")).toBe("encrypted");
  expect(await connect("sslmode=prefer")).toBe("encrypted");
  expect(await connect("sslmode=require&uselibpqcompat=true")).toBe("encrypted");
  expect(await connect(`sslmode=require&sslrootcert=${another.certificate}`)).toMatch(/SELF_SIGNED/);
  expect(await connect(`sslmode=verify-ca&${trusting}`)).toBe("encrypted");
  expect(await connect("sslmode=verify-full")).toMatch(/SELF_SIGNED/);
  expect(await connect(`sslmode=verify-full&${trusting}`, "localhost")).toBe("encrypted");
});

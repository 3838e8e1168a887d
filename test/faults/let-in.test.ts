import { expect, test } from "vitest";
import { client, newGuest } from "@/test/api/client";
import { runTripwright, startInstance } from "./instance";
import { startPostgres } from "./postgres";
import { temporaryFolder } from "./processes";

const DATABASES = {
  embedded: async () => ({ DATA_DIR: temporaryFolder() }),
  PostgreSQL: async () => ({
    DATABASE_URL: (await (await startPostgres({ pooled: false })).createDatabase("trips")).url,
  }),
};

test.each(Object.keys(DATABASES))(
  "on %s, a guest is let back in, whether or not the server runs",
  async (name) => {
    const settings = await DATABASES[name]();
    const app = await startInstance(settings);
    await (await newGuest(app.send)).run("lost");
    async function command(...args) {
      const { exited, output } = runTripwright({ ...settings, PORT: app.PORT }, ...args);
      return { code: await exited, output: output() };
    }
    async function linkFor(words) {
      const [id] = (await command("--find-guest", words)).output.match(/^\w{32}/m);
      const [link] = (await command("--let-in", id)).output.match(/http\S+/);
      return new URL(link);
    }

    const whileServing = await linkFor("lisbon");
    expect(await command("--let-in", "nobody")).toEqual({
      code: 1,
      output: expect.stringContaining("no guest"),
    });
    await app.end("SIGTERM");
    const whileStopped = await linkFor("oslo");
    await app.restart();

    for (const { origin, hash } of [whileServing, whileStopped]) {
      expect(origin).toBe(`http://localhost:${app.PORT}`);
      const { token } = await client(app.send).json("POST", "/api/guests", { recoveryKey: hash.slice(1) });
      expect((await client(app.send, token).thread("lost")).title).toContain("Lisbon");
    }
  },
);

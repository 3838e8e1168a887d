import fs, { cpSync, mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, it, vi } from "vitest";
import { embeddedFolder, openEmbedded } from "./embedded";

vi.mock("@/lib/log", () => ({ log: { error: () => {} } }));

const root = mkdtempSync(path.join(tmpdir(), "tripwright-"));
const original = path.join(root, "original");
afterAll(() => rmSync(root, { recursive: true }));

it("fails with the cause while the disk is full, and then goes on with all that it had committed", async () => {
  const { pool, close } = await openEmbedded(original);
  await pool.query("CREATE TABLE kept (n int); INSERT INTO kept VALUES (1)");
  const full = vi.spyOn(fs, "writeSync").mockImplementation(() => {
    throw Object.assign(new Error(), { code: "ENOSPC" });
  });
  await expect(pool.query("INSERT INTO kept VALUES (2)")).rejects.toThrow("No space left on device");
  await expect(pool.query("SELECT")).rejects.toThrow("No space left on device");

  full.mockRestore();
  await vi.waitFor(() => pool.query("INSERT INTO kept VALUES (3)"), { timeout: 30_000, interval: 500 });
  expect((await pool.query("SELECT n FROM kept")).rows).toEqual([{ n: 1 }, { n: 3 }]);
  await close();
});

function backUp(name, keep) {
  const backup = path.join(root, name);
  cpSync(embeddedFolder(original), embeddedFolder(backup), { recursive: true, filter: keep });
  return backup;
}

it("opens a backup that was made without its empty folders", async () => {
  const holdsFiles = (entry) =>
    statSync(entry).isFile() || readdirSync(entry).some((name) => holdsFiles(path.join(entry, name)));
  const { pool, close } = await openEmbedded(backUp("zipped", holdsFiles));
  await pool.query("CHECKPOINT");
  expect((await pool.query("SELECT n FROM kept")).rows).toHaveLength(2);
  await close();
});

it.each(["PG_VERSION", "pg_control"])("names %s when a backup lacks it", async (name) => {
  await expect(
    openEmbedded(backUp(name, (file) => path.basename(file) !== name || !statSync(file).isFile())),
  ).rejects.toThrow(name);
});

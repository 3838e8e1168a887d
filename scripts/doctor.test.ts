import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test } from "vitest";
import { lockFolder } from "@/lib/db/folder-lock";
import { startScriptedModel } from "@/test/scripted-model/server";

const model = await startScriptedModel();
const folder = mkdtempSync(path.join(tmpdir(), "tripwright-doctor-"));
// The migrations and the atlas are read from the current folder.
for (const name of ["lib", "prisma"]) symlinkSync(path.resolve(name), path.join(folder, name), "junction");
afterAll(async () => {
  await model.close();
  rmSync(folder, { recursive: true });
});

function doctor(envFile) {
  writeFileSync(path.join(folder, ".env"), `DATA_DIR=data\nOFFLINE=1\n${envFile}`);
  const args = ["node_modules/tsx/dist/cli.mjs", "scripts/doctor.ts"].map((file) => path.resolve(file));
  const env = { PATH: process.env.PATH, TSX_TSCONFIG_PATH: path.resolve("tsconfig.json") };
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd: folder, env }, (error, output) =>
      resolve({ code: error?.code ?? 0, output }),
    );
  });
}

test("the doctor checks the model that .env names, with one streamed tool call", async () => {
  const { code, output } = await doctor(`OPENAI_BASE_URL=${model.env.OPENAI_BASE_URL}`);
  expect(output).toMatch(/ok +Database.*\nok +Model: gpt-6.1-terra at .* streamed a tool call/);
  expect(code).toBe(0);
});

test("a model that calls no tool is something to mend", async () => {
  model.script = () => ({ text: "Have a nice trip." });
  const { code, output } = await doctor(`OPENAI_BASE_URL=${model.env.OPENAI_BASE_URL}`);
  expect([code, output]).toEqual([1, expect.stringMatching(/MEND +Model: .*supports tool calls/)]);
});

test("a bad setting is named", async () => {
  expect(await doctor("PORT=many")).toEqual({
    code: 1,
    output: expect.stringMatching(/^MEND +Settings: PORT/),
  });
});

test("a database that a running app has open is nothing to mend", async () => {
  mkdirSync(path.join(folder, "data"), { recursive: true });
  const unlock = await lockFolder(path.join(folder, "data"));
  const { code, output } = await doctor("").finally(unlock);
  expect([code, output]).toEqual([0, expect.stringContaining("open in a running Tripwright")]);
});

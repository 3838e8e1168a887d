import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const tests = ["app", "bin", "components", "examples", "lib", "scripts"].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.test\.tsx?$/.test(file) && !file.includes("node_modules"))
    .map((file) => `${folder}/${file.replaceAll("\\", "/")}`),
);

/** Loading the planner takes longer than most files' tests, so only those that alter the process get their own. */
const altersProcess = (file: string) =>
  /\bvi\.|process\.env|api\/in-process/.test(readFileSync(file, "utf8"));

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    env: { OFFLINE: "1", LOG_LEVEL: "error" },
    testTimeout: 60_000,
    hookTimeout: 120_000,
    maxWorkers: availableParallelism(),
    projects: [true, false].map((isolate) => ({
      extends: true,
      test: {
        name: isolate ? "apart" : "together",
        isolate,
        include: tests.filter((file) => altersProcess(file) === isolate),
      },
    })),
  },
});

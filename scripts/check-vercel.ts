// Builds for Vercel with no account, and checks that the functions hold the files that they read.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { run, scratchCopy } from "./scratch-copy";

const VERCEL = "vercel@60.1.3";
const MAX_FUNCTION_MB = 250;
const PDF_WORKER = [
  "lib/formats/import/containers/pdf-worker.js",
  "node_modules/unpdf/package.json",
  "node_modules/unpdf/dist/index.mjs",
  "node_modules/unpdf/dist/pdfjs.mjs",
];
const FUNCTIONS = [
  "api/agent",
  "api/health",
  "api/imports",
  "api/places",
  "api/threads/[id]/edits",
  "api/threads/[id]/events",
  "t/[id]",
  "s/[token]",
];

const { scratch, source } = scratchCopy();
Object.assign(process.env, { VERCEL_TELEMETRY_DISABLED: "1", NO_UPDATE_NOTIFIER: "1" });
run(
  scratch,
  "npm",
  "install",
  "--prefix",
  "tool",
  "--ignore-scripts",
  "--no-audit",
  "--loglevel=error",
  VERCEL,
);
run(source, "npm", "ci", "--ignore-scripts", "--loglevel=error");

mkdirSync(path.join(source, ".vercel"));
const settings = { framework: "nextjs", installCommand: "", nodeVersion: "24.x" };
writeFileSync(
  path.join(source, ".vercel", "project.json"),
  JSON.stringify({ projectId: "none", orgId: "none", settings }),
);
run(
  source,
  path.join(scratch, "tool", "node_modules", ".bin", "vercel"),
  "build",
  "--prod",
  "--global-config",
  path.join(scratch, "config"),
);

const filesIn = (folder: string) =>
  readdirSync(path.join(source, folder), { recursive: true, encoding: "utf8" })
    .map((name) => path.join(folder, name))
    .filter((file) => statSync(path.join(source, file)).isFile());

for (const name of FUNCTIONS) {
  const config = path.join(source, ".vercel", "output", "functions", `${name}.func`, ".vc-config.json");
  const { filePathMap } = JSON.parse(readFileSync(config, "utf8")) as { filePathMap: Record<string, string> };
  const plans = name.startsWith("api/") && name !== "api/health";
  const needed = [
    ...(name === "api/imports" ? PDF_WORKER : []),
    ...filesIn("prisma/migrations"),
    ...(plans ? filesIn("lib/atlas/generated") : []),
  ];
  assert.deepEqual(
    needed.filter((file) => !(file in filePathMap)),
    [],
    `${name} lacks files`,
  );
  const megabytes =
    Object.values(filePathMap).reduce((sum, file) => sum + statSync(path.join(source, file)).size, 0) / 1e6;
  assert.ok(megabytes < MAX_FUNCTION_MB, `${name} is too large`);
  console.log(`${name}: ${megabytes.toFixed(0)} MB, with its ${needed.length} data files`);
}

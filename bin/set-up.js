// Takes a fresh clone to a production build, skipping whatever is up to date. It needs no package to begin.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { fingerprint } from "./fingerprint.js";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const NEXT = path.join(ROOT, "node_modules", "next", "dist", "bin", "next");

/** @param {string[]} names */
const inRoot = (...names) => path.join(ROOT, ...names);
/** @param {string} file */
const read = (file) => (existsSync(inRoot(file)) ? readFileSync(inRoot(file), "utf8") : undefined);

export function withoutTelemetry() {
  Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1", DO_NOT_TRACK: "1" });
}

/**
 * Output goes to standard error, because `npm pack` prints its result on standard output.
 * @param {string} commandLine
 * @param {Record<string, string>} [environment]
 */
async function run(commandLine, environment = {}) {
  withoutTelemetry();
  const env = { ...process.env, ...environment };
  Reflect.deleteProperty(env, "NODE_ENV");
  const [code] = await once(
    spawn(commandLine, { cwd: ROOT, env, shell: true, stdio: ["ignore", 2, 2] }),
    "exit",
  );
  if (code !== 0) throw new Error(`\`${commandLine}\` failed. Its output is above.`);
}

/** `generate` would otherwise download an engine that it does not use. */
const NO_PRISMA_ENGINE = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };

/** @param {string} manifest */
function isInstalled(manifest) {
  const { dependencies, devDependencies } = JSON.parse(read(manifest) ?? "");
  return Object.entries({ ...dependencies, ...devDependencies }).every(
    ([name, version]) => JSON.parse(read(`node_modules/${name}/package.json`) ?? "{}").version === version,
  );
}

export async function install({ withTestTools = false } = {}) {
  if (isInstalled("package.json") && (!withTestTools || isInstalled("test/tools/package.json"))) return;
  console.error("Installing packages. The first start takes a few minutes.");
  // Next and better-auth name test tools as optional peers, which npm would otherwise install.
  const only = withTestTools ? "" : " --workspaces=false --legacy-peer-deps";
  await run(`npm install --include=dev --no-save --ignore-scripts --loglevel=error${only}`);
}

/** @param {{ name: string, sources: string[], output: string, make: () => Promise<void> }} step */
async function step({ name, sources, output, make }) {
  const stamp = path.join("generated", "stamps", name);
  const current = fingerprint(ROOT, ["package-lock.json", ...sources]);
  const isDone = () => read(stamp) === current && existsSync(inRoot(output));
  if (isDone()) return;
  mkdirSync(inRoot("generated", "stamps"), { recursive: true });
  // Two instances may be started in one clone at the same moment.
  const { lock } = await import("proper-lockfile");
  const unlock = await lock(inRoot(stamp), { realpath: false, retries: { forever: true, maxTimeout: 1000 } });
  try {
    if (isDone()) return;
    rmSync(inRoot(stamp), { force: true });
    await make();
    writeFileSync(inRoot(stamp), current);
  } finally {
    await unlock();
  }
}

/** The learned reader's training examples, and the code that parses them. */
const READER_SOURCES = ["examples", "grammar", "learned", "spans", "words", "reading.ts"].map(
  (name) => `lib/understand/${name}`,
);

const prisma = () =>
  step({
    name: "prisma",
    sources: ["prisma/schema.prisma"],
    output: "generated/prisma/client.ts",
    make: () => run("npx --no-install prisma generate", NO_PRISMA_ENGINE),
  });

const atlas = () =>
  step({
    name: "atlas",
    sources: [
      "scripts/compile-atlas.ts",
      "scripts/compile-atlas",
      "lib/atlas/index-keys.ts",
      "lib/trip/basics/fold.ts",
      "lib/trip/basics/geo.ts",
    ],
    output: "lib/atlas/generated",
    make: () => run("npm run --silent generate:atlas"),
  });

const map = () =>
  step({
    name: "map",
    sources: ["scripts/generate-map.ts"],
    output: "public/vendor",
    make: () => run("npm run --silent generate:map"),
  });

const guide = () =>
  step({
    name: "guide",
    sources: ["scripts/compile-guide.ts", "lib/atlas/guide", "generated/stamps/atlas"],
    output: "lib/atlas/generated/guide.json",
    make: () => run("npx --no-install tsx scripts/compile-guide.ts"),
  });

const land = () =>
  step({
    name: "land",
    sources: [
      "scripts/compile-land.ts",
      "lib/schedule/route/ways/land/grid.ts",
      "lib/atlas/transport/fixed-links.ts",
      "generated/stamps/atlas",
    ],
    output: "generated/land-masses.json",
    make: () => run("npm run --silent generate:land"),
  });

const reader = () =>
  step({
    name: "reader",
    sources: ["scripts/train-reader.ts", "scripts/train-reader", ...READER_SOURCES],
    output: "generated/reader.bin",
    make: () => run("npm run --silent generate:reader"),
  });

/** Generates the files that the app imports. The reader's weights are not among them: they load at run time. */
const generateImports = () =>
  Promise.all([prisma(), map(), atlas().then(() => Promise.all([guide(), land()]))]);

export const generate = () => generateImports().then(reader);

const APP_SOURCES = [
  "app",
  "bin",
  "components",
  "lib",
  "prisma",
  "generated/stamps/land",
  "proxy.ts",
  "instrumentation.ts",
];
const CONFIGURATION = ["next.config.mjs", "postcss.config.mjs", "tsconfig.json", "scripts/list-precache.js"];

/** Generates and builds. A build that is copied elsewhere must list the reader's weights, so call `generate` first. */
export async function build({ checkSettings = false } = {}) {
  await generateImports();
  await Promise.all([reader(), compile(checkSettings)]);
}

/** @param {boolean} checkSettings */
function compile(checkSettings) {
  return step({
    name: "build",
    sources: [...APP_SOURCES, ...CONFIGURATION],
    output: ".next/BUILD_ID",
    async make() {
      // Checks the settings now, so that a bad one is reported before the long build and not after.
      if (checkSettings) {
        const { tsImport } = await import("tsx/esm/api");
        (await tsImport("../lib/settings.ts", import.meta.url)).settings();
      }
      await buildNow();
    },
  });
}

/** @param {Record<string, string>} [environment] */
export const buildNow = (environment) => run("npx --no-install next build", environment);

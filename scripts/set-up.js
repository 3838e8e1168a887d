// `npm run generate` and `npm run build`.
import { rmSync } from "node:fs";
import { build, generate, install } from "../bin/set-up.js";

const isBuilding = process.argv.includes("--build");
await install({ withTestTools: process.argv.includes("--test-tools") });
if (!isBuilding || process.env.VERCEL) await generate();
if (isBuilding) {
  // Vercel collects its functions from the build itself, so it cannot use one that is merely up to date.
  if (process.env.VERCEL) rmSync(".next/BUILD_ID", { force: true });
  await build();
}

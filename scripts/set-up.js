// `npm run generate` and `npm run build`.
import { rmSync } from "node:fs";
import { build, generate, install } from "../bin/set-up.js";

await install();
await generate();
if (process.argv.includes("--build")) {
  // Vercel collects its functions from the build itself, so it cannot use one that is merely up to date.
  if (process.env.VERCEL) rmSync(".next/BUILD_ID", { force: true });
  await build();
}

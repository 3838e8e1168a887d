// `npm test`: every check, from a fresh clone. The quick ones come first.
import { spawnSync } from "node:child_process";
import { build, generate, install, ROOT, withoutTelemetry } from "../bin/set-up.js";

/** @param {string} commandLine */
function run(commandLine) {
  console.log(`\n> ${commandLine}`);
  const { status } = spawnSync(`npx --no-install ${commandLine}`, {
    cwd: ROOT,
    shell: true,
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
}

withoutTelemetry();
await install({ withTestTools: true });
await generate();
run("prettier --check --log-level warn .");
run("oxlint --type-aware --deny-warnings");
// The types that an earlier build left may name a route that has since gone.
run("next typegen");
run("tsc");
run("vitest run");
await build();

const { tsImport } = await import("tsx/esm/api");
const { launchOptions } = await tsImport("../e2e/helpers/chromium.ts", import.meta.url);
if (!launchOptions.executablePath) run("playwright install chromium");
run("playwright test --project desk --project phone");

import { execFileSync } from "node:child_process";
import { temporaryFolder } from "@/test/faults/processes";
import { startApp } from "../harness/servers";
import type { Timings } from "../wide/timing";

/** Clones a commit and starts it as a new user would, with whatever npm has in its cache. Returns the clone. */
export async function firstStart(commit: string, timings: Timings): Promise<string> {
  const checkout = temporaryFolder();
  execFileSync("git", ["clone", "--quiet", "--no-checkout", ".", checkout]);
  execFileSync("git", ["checkout", "--quiet", commit], { cwd: checkout });
  // npm needs its own settings, such as the registry, and the set-up's processes need no probe.
  const forNpm = Object.entries(process.env).filter(([name]) =>
    /^(HOME|npm_config_|NODE_EXTRA_CA|\w+_proxy)/i.test(name),
  );
  const settings = { ...Object.fromEntries(forNpm), NODE_OPTIONS: "", DATA_DIR: temporaryFolder() };
  const app = await timings.time("first start", () => startApp(settings, { checkout }));
  await app.stop();
  const kilobytes = parseInt(execFileSync("du", ["-sk", "--exclude=.git", checkout], { encoding: "utf8" }));
  timings.add("disk", kilobytes * 1024);
  return checkout;
}

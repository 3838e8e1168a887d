import { cpus, loadavg, totalmem } from "node:os";
import { cleanUp } from "@/test/faults/processes";

const PARTS = {
  wait: async () => (await import("./parts/wait")).wait(),
  cpu: async () => (await import("./parts/cpu")).cpu(),
  delay: async () => (await import("./parts/delay")).delay(),
  memory: async () => (await import("./parts/memory")).memory(),
  browser: async () => (await import("./parts/browser")).browser(),
  size: async () => (await import("./parts/size")).size(),
  wide: async () => (await import("./parts/wide")).wide(),
  release: async () => (await import("./parts/release")).release(),
  stalls: async () => (await import("./parts/stalls")).stalls(),
  prompts: async () => (await import("./parts/prompts")).prompts(),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown || process.platform !== "linux") {
  console.error(
    unknown
      ? `There is no part named "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`
      : "The benchmark reads CPU time from /proc, so it runs only on Linux.",
  );
  process.exit(1);
}
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.once(signal, () => void cleanUp().finally(() => process.exit(1)));
}

const machine = `${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(
  `${machine}, Node ${process.versions.node}. Load average at the start: ${loadavg()[0]?.toFixed(2)}.`,
);

for (const [name, measure] of Object.entries(PARTS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const startedAt = Date.now();
  try {
    await measure();
  } catch (error) {
    console.error(`The part "${name}" failed.`, error);
    process.exitCode = 1;
  }
  console.error(
    `(${name}: ${Math.round((Date.now() - startedAt) / 1000)} s, load average ${loadavg()[0]?.toFixed(2)})`,
  );
}
await cleanUp();
process.exit();

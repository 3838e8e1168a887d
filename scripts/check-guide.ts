// `npx tsx scripts/check-guide.ts FILE…` prints what is wrong with those destinations, or with all if none is named.
import path from "node:path";
import { faultsOf } from "@/lib/atlas/guide/faults";
import { readDestination } from "@/lib/atlas/guide/files";
import { destinations } from "@/lib/atlas/guide/guide";

const named = process.argv.slice(2).map((name) => path.basename(name, ".json"));
const files = named.length > 0 ? named : destinations.map(({ file }) => file);

const faults = files.flatMap((file) => {
  try {
    return faultsOf(readDestination(file), file).map((fault) => `${file}.json: ${fault}`);
  } catch (error) {
    return [error instanceof Error ? error.message : String(error)];
  }
});

console.log([...faults, `${files.length} checked, ${faults.length} to mend.`].join("\n"));
process.exitCode = faults.length > 0 ? 1 : 0;

// Trains the built-in planner's reader on lib/understand/examples. The same examples always give the same weights.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { serialize } from "node:v8";
import { casesOf } from "./train-reader/cases";
import { fit } from "./train-reader/fit";

function linesOf(stage: string): string[] {
  const folder = path.join("lib/understand/examples", stage);
  const files = readdirSync(folder).sort();
  return files.flatMap((file) => {
    const lines = readFileSync(path.join(folder, file), "utf8").split(/\r?\n/).filter(Boolean);
    // These mend misreadings, each against many examples that pull the other way.
    return file === "near-misses.txt" ? [...lines, ...lines, ...lines] : lines;
  });
}

const cases = casesOf(linesOf("first"), linesOf("follow-up"));
const weights = Object.fromEntries([...cases].map(([name, all]) => [name, fit(all, name !== "intent")]));
writeFileSync("generated/reader.bin", serialize(weights));

// Trains the built-in planner's reader on lib/understand/examples. The same examples always give the same weights.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { serialize } from "node:v8";
import { lessonOf, requestsWithRemarks } from "./train-reader/lessons";
import { train } from "./train-reader/train";

function linesOf(stage: string): string[] {
  const folder = path.join("lib/understand/examples", stage);
  const files = readdirSync(folder).sort();
  return files.flatMap((file) => {
    const lines = readFileSync(path.join(folder, file), "utf8").split(/\r?\n/).filter(Boolean);
    // These mend misreadings, each against many examples that pull the other way.
    return file === "near-misses.txt" ? [...lines, ...lines, ...lines] : lines;
  });
}

const lessons = [
  ...linesOf("first").map((line) => lessonOf(line, false)),
  ...linesOf("follow-up").map((line) => lessonOf(line, true)),
];
writeFileSync("generated/reader.bin", serialize(train([...lessons, ...requestsWithRemarks(lessons)])));

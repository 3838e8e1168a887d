// `npx tsx scripts/score-confirmations.ts CASES.jsonl [--misses]`: how well a folder of labelled confirmations is read.
import { readFileSync } from "node:fs";
import path from "node:path";
import { type Case, describeReading, judge, showsDoubt } from "@/test/imports/judge";

const DETAILS = ["address", "seat", "phone"] as const;

const [file = "", option] = process.argv.slice(2);
const cases = readFileSync(file, "utf8")
  .split("\n")
  .filter((line) => line.trim())
  .map((line) => JSON.parse(line) as Case & { file: string });

const counts = { right: 0, "wrong, with doubt shown": 0, "not read": 0, "wrong, with no doubt shown": 0 };
const details = { labelled: 0, missed: 0 };
let doubted = 0;
for (const each of cases) {
  const { reading, faults } = await judge(readFileSync(path.resolve(path.dirname(file), each.file)), each);
  const errors = faults.filter((field) => !DETAILS.some((detail) => detail === field));
  const isRead = reading.bookings.length + (reading.cancelled?.length ?? 0) > 0;
  const hasDoubt = showsDoubt(reading);
  const outcome =
    errors.length === 0
      ? "right"
      : !isRead
        ? "not read"
        : hasDoubt
          ? "wrong, with doubt shown"
          : "wrong, with no doubt shown";
  counts[outcome]++;
  if (outcome === "right" && hasDoubt && reading.bookings.length > 0) doubted++;
  if (outcome === "right") {
    details.labelled += each.expect.flatMap((expected) =>
      DETAILS.filter((detail) => expected[detail]),
    ).length;
    details.missed += faults.length;
  }
  if (option === "--misses" && faults.length > 0)
    console.log(
      `## ${each.file}: ${outcome} (${faults.join(", ")})\n${JSON.stringify(each.expect)}\n${describeReading(reading)}\n`,
    );
}
for (const [outcome, count] of Object.entries(counts)) console.log(`${outcome}: ${count} of ${cases.length}`);
console.log(`right, with a doubt shown all the same: ${doubted}`);
console.log(
  `addresses, seats and telephone numbers of the right files: ${details.labelled - details.missed} of ${details.labelled}`,
);

import { readFileSync } from "node:fs";
import path from "node:path";
import { once } from "@/lib/trip/basics/once";

export type AtlasFile =
  "places" | "index" | "notable" | "airports" | "countries" | "holidays" | "guide-sights";

const NEWLINE = 10;

/**
 * The atlas is tab-separated text, searched where it lies: parsing 200,000 places would hold up a cold start.
 * Each file's first line is its credit. Next copies the files into a deployment because it can read this path.
 */
export function atlasFile(name: AtlasFile) {
  const bytes = once(() => readFileSync(path.join(process.cwd(), "lib/atlas/generated", `${name}.tsv`)));
  const endOfLine = (offset: number) => bytes().indexOf(NEWLINE, offset);
  const rowAt = (offset: number) => bytes().toString("utf8", offset, endOfLine(offset)).split("\t");

  return {
    rowAt,

    rows: () =>
      bytes()
        .toString("utf8", endOfLine(0) + 1, bytes().length - 1)
        .split("\n")
        .map((line) => line.split("\t")),

    /** The rest of the row that starts with `key`, in a file sorted by its first column. */
    find(key: string): string[] {
      let low = endOfLine(0) + 1;
      let high = bytes().length;
      while (low < high) {
        const start = bytes().lastIndexOf(NEWLINE, ((low + high) >>> 1) - 1) + 1;
        const found = bytes().toString("utf8", start, bytes().indexOf("\t", start));
        if (found === key) return rowAt(start).slice(1);
        if (found < key) low = endOfLine(start) + 1;
        else high = start;
      }
      return [];
    },
  };
}

import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { AtlasFile } from "@/lib/atlas/files";

const FOLDER = path.join(import.meta.dirname, "../../lib/atlas/generated");

export const require = createRequire(import.meta.url);

/** By path, since these packages do not export their data files. */
export function readPackageFile(file: string): string {
  return readFileSync(path.join(import.meta.dirname, "../../node_modules", file), "utf8");
}

export function credit(packageName: string, licence: string): string {
  const { version }: { version: string } = JSON.parse(readPackageFile(`${packageName}/package.json`));
  return `${packageName} ${version} (${licence})`;
}

/** Returns the byte offset of each row. */
export function writeAtlasFile(name: AtlasFile, credits: string[], rows: (string | number)[][]): number[] {
  const header = `# From ${credits.join("; ")}. Compiled on ${new Date().toISOString().slice(0, 10)}.\n`;
  const lines = rows.map((row) => `${row.join("\t")}\n`);
  const file = path.join(FOLDER, `${name}.tsv`);
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${file}.part`, header + lines.join(""));
  renameSync(`${file}.part`, file);

  let end = Buffer.byteLength(header);
  return lines.map((line) => {
    const start = end;
    end += Buffer.byteLength(line);
    return start;
  });
}

/** The order that the atlas searches in, which no locale may change. */
export const byKey = ([a]: [string, ...unknown[]], [b]: [string, ...unknown[]]) => (a < b ? -1 : 1);

export function append<K, T>(groups: Map<K, T[]>, key: K, value: T): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

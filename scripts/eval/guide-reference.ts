import { readFile } from "node:fs/promises";
import { parse } from "csv-parse/sync";

type Row = Record<string, string | undefined>;

export async function readCsv(path: string): Promise<Row[]> {
  return parse<Row>(await readFile(path), { columns: true, bom: true });
}

export function groupBy<Value>(values: Value[], keyOf: (value: Value) => string): Map<string, Value[]> {
  const groups = new Map<string, Value[]>();
  for (const value of values) {
    const key = keyOf(value);
    if (!groups.get(key)?.push(value)) groups.set(key, [value]);
  }
  return groups;
}

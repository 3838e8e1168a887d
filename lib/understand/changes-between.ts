import { isDeepStrictEqual } from "node:util";
import type { Brief, BriefChanges } from "@/lib/trip/brief";

/** Without its absent fields, as it will be stored. */
export const plain = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** The changes that turn one brief into another. */
export function changesBetween(before: Partial<Brief>, after: Partial<Brief>): BriefChanges {
  const [old, fresh] = [new Map(Object.entries(plain(before))), new Map(Object.entries(plain(after)))];
  const fields = [...new Set([...old.keys(), ...fresh.keys()])].filter(
    (field) => !isDeepStrictEqual(old.get(field), fresh.get(field)),
  );
  return Object.fromEntries(fields.map((field) => [field, fresh.get(field) ?? null]));
}

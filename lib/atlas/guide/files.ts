import { readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { type Destination, destinationSchema } from "./destination";

/** What the index holds of every destination: enough to find it by name or position without opening its file. */
export const LISTED = [
  "name",
  "aliases",
  "kind",
  "fame",
  "country",
  "region",
  "lat",
  "lon",
  "radiusKm",
  "timeZone",
  "airports",
] as const;

export const DETAILS = destinationSchema.in
  .keyof()
  .options.filter((field) => !LISTED.some((listed) => listed === field));

export type Listing = Pick<Destination, (typeof LISTED)[number]> & { file: string };

/** Next copies the files into a deployment because it can read this path. */
export function readDestination(file: string): Destination {
  const text = readFileSync(path.join(process.cwd(), "lib/atlas/guide/destinations", `${file}.json`), "utf8");
  try {
    return destinationSchema.parse(JSON.parse(text));
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new Error(`The guide's ${file}.json is not valid.\n${reason}`, { cause: error });
  }
}

export const readIndex = (): Listing[] =>
  JSON.parse(readFileSync(path.join(process.cwd(), "lib/atlas/generated/guide.json"), "utf8"));

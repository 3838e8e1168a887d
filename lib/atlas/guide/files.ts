import { readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { type Destination, destinationSchema } from "./destination";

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

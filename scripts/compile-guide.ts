// Writes the guide's index, so that the app opens a destination's file only when a trip needs it.
import { readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { LISTED, readDestination } from "@/lib/atlas/guide/files";

const index = readdirSync("lib/atlas/guide/destinations")
  .filter((name) => name.endsWith(".json"))
  .map((name) => path.basename(name, ".json"))
  .sort()
  .map((file) => {
    const destination = readDestination(file);
    return { file, ...Object.fromEntries(LISTED.map((field) => [field, destination[field]])) };
  });

writeFileSync("lib/atlas/generated/guide.json", JSON.stringify(index));

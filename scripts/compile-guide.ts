// Writes the guide's indexes, so that the app opens a destination's file only when a trip needs it.
import { readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { readDestination } from "@/lib/atlas/guide/files";
import { listingOf, sightKeysOf, traitsOf } from "@/lib/atlas/guide/indexes";
import { byKey, writeAtlasFile } from "./compile-atlas/files";

const all = readdirSync("lib/atlas/guide/destinations")
  .filter((name) => name.endsWith(".json"))
  .map((name) => path.basename(name, ".json"))
  .sort()
  .map((file) => ({ file, destination: readDestination(file) }));

const write = (name: string, value: unknown) =>
  writeFileSync(`lib/atlas/generated/${name}.json`, JSON.stringify(value));

const filesBySight = new Map<string, Set<string>>();
for (const { file, destination } of all) {
  for (const key of [...destination.sights, ...destination.dayTrips].flatMap(sightKeysOf).filter(Boolean))
    filesBySight.set(key, (filesBySight.get(key) ?? new Set<string>()).add(file));
}

writeAtlasFile(
  "guide-sights",
  ["the Tripwright guide"],
  [...filesBySight].map(([key, files]): [string, ...string[]] => [key, ...files]).sort(byKey),
);
write("guide-traits", Object.fromEntries(all.map(({ file, destination }) => [file, traitsOf(destination)])));
write(
  "guide",
  all.map(({ file, destination }) => listingOf(destination, file)),
);

/** What `scripts/compile-guide.ts` gathers from every destination, so that no search has to open them all. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { slugOf } from "@/lib/trip/basics/names";
import type { Sight } from "@/lib/trip/facts/sight";
import { type Destination, destinationSchema } from "./destination";

const LISTED = [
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
  "wayIn",
] as const;

export const DETAILS = destinationSchema.in
  .keyof()
  .options.filter((field) => !LISTED.some((listed) => listed === field));

/** Enough to find a destination by name or position, and to travel there. */
export type Listing = Pick<Destination, (typeof LISTED)[number]> & { file: string };

export const listingOf = (destination: Destination, file: string) => ({
  file,
  ...Object.fromEntries(LISTED.map((field) => [field, destination[field]])),
});

/** Enough to choose between destinations. `tags` counts its sights of each kind. */
export function traitsOf({
  summary,
  knownFor,
  weather: { highC, rainyDays, seaC },
  events,
  sights,
  restricted,
}: Destination) {
  const tags: Record<string, number> = {};
  for (const tag of sights.flatMap((sight) => sight.tags)) tags[tag] = (tags[tag] ?? 0) + 1;
  return { summary, knownFor, highC, rainyDays, seaC, events, tags, restricted };
}

export type Traits = ReturnType<typeof traitsOf>;

/** Every name that a sight goes by. "Montmartre and Sacré-Cœur" is both. */
export const sightKeysOf = ({ name, aliases = [] }: Sight) => [
  ...new Set([name, ...aliases, ...name.split(" and ")].map(slugOf)),
];

const read = (name: string) =>
  JSON.parse(readFileSync(path.join(process.cwd(), "lib/atlas/generated", `${name}.json`), "utf8"));

export const readListings = (): Listing[] => read("guide");
/** By file. */
export const readTraits = (): Record<string, Traits> => read("guide-traits");

import { slugOf } from "@/lib/trip/basics/names";
import type { Sight } from "@/lib/trip/facts/sight";
import { atlasFile } from "../files";
import type { Destination } from "./destination";
import { destinations } from "./guide";
import { sightKeysOf } from "./indexes";

const sightIndex = atlasFile("guide-sights");

/** The guide's sights and day trips of this name, each with the destination that lists it. */
export function sightsCalled(name: string): { sight: Sight; destination: Destination }[] {
  const key = slugOf(name);
  const files = sightIndex.find(key);
  return destinations
    .filter(({ file }) => files.includes(file))
    .flatMap((destination) =>
      [...destination.sights, ...destination.dayTrips]
        .filter((sight) => sightKeysOf(sight).includes(key))
        .map((sight) => ({ sight, destination })),
    );
}

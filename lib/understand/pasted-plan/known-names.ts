import { findPlaces } from "@/lib/atlas/find-places";
import { destinationFor } from "@/lib/atlas/guide/guide";
import { sightsCalled } from "@/lib/atlas/guide/sights-called";
import { distanceKm } from "@/lib/trip/basics/geo";
import { phrasesIn } from "@/lib/trip/basics/names";
import type { Place } from "@/lib/trip/basics/values";

/** A lesser town counts only near the trip: there is one of almost any name. */
const WELL_KNOWN = 6;
const NEAR_KM = 400;

/** The guide's entries for each sight that a text names. */
export const sightsIn = (text: string) =>
  phrasesIn(text, (phrase) => {
    const found = sightsCalled(phrase);
    return found.length > 0 ? found : undefined;
  });

export function townCalled(name: string, near: readonly Place[]): Place | undefined {
  const towns = findPlaces(name).filter(({ via, kind }) => via !== "code" && kind !== "airport");
  const isNear = (place: Place) => near.some((other) => distanceKm(place, other) <= NEAR_KM);
  const isKnown = ({ place, prominence }: (typeof towns)[number]) =>
    prominence >= WELL_KNOWN || destinationFor(place)?.name === place.name;
  const found = (
    towns.find((town) => isKnown(town) && isNear(town.place)) ??
    towns.find(isKnown) ??
    towns.find(({ place }) => isNear(place))
  )?.place;
  // A city's districts are in the atlas too, and some bear the name of their sight.
  const city = found && destinationFor(found);
  const isDistrict =
    city?.kind === "city" &&
    city.name !== found?.name &&
    !findPlaces(city.name).some(({ place }) => place.name === found?.name);
  return isDistrict ? undefined : found;
}

/** The towns that a text names, in order. Only a name with a capital counts, unless the text has none. */
export const townsIn = (text: string, near: readonly Place[]) =>
  phrasesIn(text, (phrase) =>
    phrase.length > 2 && (/^\p{Lu}/u.test(phrase) || !/\p{Lu}/u.test(text.slice(1)))
      ? townCalled(phrase, near)
      : undefined,
  );

import { fold, spellings } from "@/lib/trip/basics/fold";
import { distanceKm, placeKey } from "@/lib/trip/basics/geo";
import type { Place } from "@/lib/trip/basics/values";
import { findAirport } from "./airports";
import { atlasFile } from "./files";
import type { Destination } from "./guide/destination";
import { destinations } from "./guide/guide";
import { once } from "@/lib/trip/basics/once";

export type PlaceMatch = {
  place: Place;
  kind: "city" | "region" | "airport";
  population: number;
  via: "name" | "alias" | "code" | "typo";
  /**
   * How likely a traveller is to mean it. About the logarithm of the population, raised for capitals, airports and
   * much-visited places: 3 is a village, 5 a small city, 6 a well-known place, 7.5 or more a world destination.
   */
  prominence: number;
};

/** Prominence by the guide's fame. `local` is low, so that Jackson, Wyoming, does not outrank every other Jackson. */
const GUIDE_PROMINENCE = { world: 7.5, known: 6.3, local: 4.5 };
const ALIAS_PENALTIES = new Map(Object.entries({ "=": 0, "~": 1, "?": 4 }));
/** How far the guide's point may lie from the gazetteer's for the same place. */
const SAME_PLACE_KM = { city: 30, region: 200 };

const places = atlasFile("places");
const index = atlasFile("index");

/** The guide's destinations by each of their folded names and aliases. */
export const guideNames = once(() => {
  const names = new Map<string, Destination[]>();
  for (const destination of destinations) {
    for (const name of new Set([destination.name, ...destination.aliases].flatMap(spellings))) {
      names.set(name, [...(names.get(name) ?? []), destination]);
    }
  }
  return names;
});

export function guideMatch(destination: Destination): PlaceMatch {
  const { name, country, lat, lon, timeZone, airports, region, kind, fame } = destination;
  const place = { name, country, lat, lon, timeZone, airports: [...airports], ...(region && { region }) };
  return { place, kind, population: 0, via: "name", prominence: GUIDE_PROMINENCE[fame] };
}

/** The guide's version of a place wins, so that a place is one and the same however it was reached. */
function preferGuide(match: PlaceMatch): PlaceMatch {
  const { place } = match;
  const name = fold(place.name);
  const twin = guideNames()
    .get(name)
    ?.find(
      (destination) =>
        destination.country === place.country &&
        // A region's aliases include towns in it, which stay places of their own.
        (destination.kind === match.kind || fold(destination.name) === name) &&
        distanceKm(destination, place) < SAME_PLACE_KM[destination.kind],
    );
  if (!twin) return match;
  const guided = guideMatch(twin);
  return {
    ...guided,
    place: { ...(place.region && { region: place.region }), ...guided.place },
    population: match.population,
    prominence: Math.max(guided.prominence, match.prominence + 0.5),
  };
}

function readPlace(id: string): PlaceMatch {
  const [name = "", country = "", region, lat, lon, timeZone = "", airports, population, prominence, kind] =
    places.rowAt(parseInt(id, 36));
  return {
    place: {
      name,
      country,
      lat: Number(lat),
      lon: Number(lon),
      timeZone,
      airports: airports ? airports.split(" ") : [],
      ...(region && { region }),
    },
    kind: kind ? "region" : "city",
    population: Number(population),
    via: "name",
    prominence: Number(prominence),
  };
}

/** Follows one of the index's references, whose form `scripts/compile-atlas/write-places.ts` gives. */
export function follow(reference: string, only?: "atlas only"): PlaceMatch {
  const [id = "", mark = "", iata = ""] = reference.split(/([=~?@])/);
  const match = only ? readPlace(id) : preferGuide(readPlace(id));
  const penalty = ALIAS_PENALTIES.get(mark);
  if (penalty !== undefined) return { ...match, via: "alias", prominence: match.prominence - penalty };
  if (mark !== "@") return match;
  const prominence = 2 + Math.log10(findAirport(iata)?.traffic ?? 30);
  return { ...match, place: { ...match.place, airports: [iata] }, kind: "airport", prominence };
}

export const lookUp = (key: string): PlaceMatch[] => index.find(key).map((reference) => follow(reference));

/** As the atlas has them, to check the guide against. */
export const lookUpInAtlas = (key: string): PlaceMatch[] =>
  index.find(key).map((reference) => follow(reference, "atlas only"));

/** Best first, and each place once. */
export function ranked(matches: PlaceMatch[]): PlaceMatch[] {
  const seen = new Set<string>();
  return matches
    .toSorted((a, b) => b.prominence - a.prominence)
    .filter(({ place }) => {
      const key = `${place.name} ${placeKey(place)}`;
      return !seen.has(key) && seen.add(key);
    });
}

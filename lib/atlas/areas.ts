import { fold, spellings } from "@/lib/trip/basics/fold";
import { distanceKm } from "@/lib/trip/basics/geo";
import type { Place } from "@/lib/trip/basics/values";
import { CIRCUITS, COUNTRY_NICKNAMES, STATES, WORLD_REGIONS } from "./area-names";
import { allCountries } from "./countries";
import { guideMatch, lookUp, type PlaceMatch, ranked } from "./gazetteer";
import { destinations } from "./guide/guide";
import { areaKey } from "./index-keys";
import { once } from "@/lib/trip/basics/once";

export type Area = {
  kind: "country" | "state" | "continent" | "circuit";
  name: string;
  country?: string;
  region?: string;
};

const SUBURB_KM = 20;

const areasByName = once(() => {
  const areas = new Map<string, Area[]>();
  const add = (area: Area, names: string[]) => {
    for (const name of new Set(names.map(keyOf))) areas.set(name, [...(areas.get(name) ?? []), area]);
  };
  for (const { code, name, aliases } of allCountries()) {
    add(
      { kind: "country", name, country: code },
      [...aliases, ...(COUNTRY_NICKNAMES[code] ?? [])].flatMap(spellings),
    );
  }
  for (const [country, states] of Object.entries(STATES)) {
    for (const state of states.split(", ")) {
      const [code = "", name = ""] = state.split(/ (.+)/);
      add({ kind: "state", name, country, region: name }, [code, name, `${name} state`]);
    }
  }
  for (const name of new Set([
    ...allCountries().map((country) => country.continent),
    ...Object.keys(WORLD_REGIONS),
  ])) {
    add({ kind: "continent", name }, [name, name.replace("Southeast", "South East")]);
  }
  for (const [name, [country, ...aliases]] of Object.entries(CIRCUITS))
    add({ kind: "circuit", name, country }, [name, ...aliases]);
  return areas;
});

/** Without its article, and with initials closed up: "the U.S.A." is "usa". */
function keyOf(name: string): string {
  return fold(name)
    .replace(/^the /, "")
    .replace(/^\w( \w)+$/, (initials) => initials.replaceAll(" ", ""));
}

/** Several where a name is shared, as Georgia's is. State codes such as "IN" and "OR" are also ordinary words. */
export function findArea(name: string): Area[] {
  return areasByName().get(keyOf(name)) ?? [];
}

function countriesOf(area: Area): string[] {
  if (area.country) return [area.country];
  return (
    WORLD_REGIONS[area.name]?.split(" ") ??
    allCountries().flatMap(({ code, continent }) => (continent === area.name ? [code] : []))
  );
}

export function isWithin(place: Place, area: Area): boolean {
  return countriesOf(area).includes(place.country) && (!area.region || area.region === place.region);
}

/** Those of the guide and then the best known, without their suburbs. */
export function placesWithin(area: Area, limit: number): Place[] {
  const listed = countriesOf(area).flatMap((country) => lookUp(areaKey(country, area.region)));
  const guided = destinations.map(guideMatch).filter(({ place }) => isWithin(place, area));
  const chosen: Place[] = [];
  const isGuided = ({ place }: PlaceMatch) => Number(guided.some((other) => other.place.name === place.name));
  for (const { place } of ranked([...listed, ...guided]).toSorted((a, b) => isGuided(b) - isGuided(a))) {
    if (chosen.length >= limit) break;
    if (chosen.every((other) => distanceKm(other, place) > SUBURB_KM)) chosen.push(place);
  }
  return chosen;
}

import type { Place } from "@/lib/trip/basics/values";
import { findArea, placesWithin } from "../areas";
import { findCountry } from "../countries";
import { destinationFor } from "../guide/guide";
import { resolvePlace } from "../resolve-place";
import { ACROSS_BORDERS, countryFile } from "./files";
import { joinedRoutes } from "./joined-routes";
import type { WrittenRoute } from "./schema";

export type ClassicStop = {
  place: Place;
  nights: number;
  rank: number;
  why: string;
  /** On a joined route: which country of the list it is in, how that is toured, and whether it is its main stop. */
  part?: number;
  by?: WrittenRoute["by"];
  isEssential?: boolean;
};
type LocatedRoute = Omit<WrittenRoute, "stops"> & { stops: ClassicStop[] };
/** `standing` is 0 for the route of a first visit, and more for later ones. */
export type ClassicRoute = LocatedRoute & { standing: number };

const MOST_JOINED = 4;
const LONE_STOP_NIGHTS = 3;

function located(route: WrittenRoute, home = ""): LocatedRoute {
  const stops = route.stops.flatMap(({ place, country = home, ...stop }) => {
    const choice = resolvePlace(`${place}, ${findCountry(country)?.name}`);
    return choice.kind === "found" ? { ...stop, place: choice.place } : [];
  });
  return { ...route, stops };
}

const known = new Map<WrittenRoute, LocatedRoute>();

function routesOf(areaName: string): ClassicRoute[] {
  const routes = findArea(areaName).flatMap(({ kind, name, country }) =>
    (countryFile(country ?? ACROSS_BORDERS)?.routes ?? [])
      .filter(({ areas, onlyInAreas }) => (kind === "country" ? !onlyInAreas : areas?.includes(name)))
      .map((written) => {
        const route = known.get(written) ?? located(written, country);
        known.set(written, route);
        return route;
      }),
  );
  return routes.map((route, standing) => ({ ...route, standing }));
}

/** In a list, a destination is a route of one stop, and a country with no route is its best-known place. */
function partsCalled(name: string): ClassicRoute[] {
  const routes = routesOf(name);
  if (routes.length > 0) return routes;
  const [area] = findArea(name);
  const choice = resolvePlace(name);
  const place = choice.kind === "found" ? choice.place : area && placesWithin(area, 1)[0];
  const destination = place && destinationFor(place);
  if (!place || !(destination ?? area)) return [];
  const stops = [
    {
      place,
      nights: LONE_STOP_NIGHTS,
      rank: 1,
      why: destination?.summary ?? `The best-known place in ${name}.`,
    },
  ];
  return [{ name: place.name, suits: [], standing: 0, stops }];
}

/** The names in a list such as "Croatia, Bosnia and Herzegovina and Montenegro". */
function areasListed(list: string): string[] {
  const words = list.split(/(,? and |, )/);
  const names: string[] = [];
  for (let at = 0; at < words.length; at += 2) {
    const pair = words.slice(at, at + 3).join("");
    const isOneName = findArea(pair).length > 0;
    names.push(isOneName ? pair : (words[at] ?? ""));
    if (isOneName) at += 2;
  }
  return names;
}

/** The routes of a country, a state, a circuit or a part of the world, or through a list of them, by name. */
export function classicRoutes(areaName: string): ClassicRoute[] {
  const names = areasListed(areaName);
  if (names.length === 1) return routesOf(areaName);
  return names.length > MOST_JOINED ? [] : joinedRoutes(names.map(partsCalled));
}

import type { Place } from "@/lib/trip/values";
import { findArea } from "../areas";
import { findCountry } from "../countries";
import { resolvePlace } from "../resolve-place";
import { ACROSS_BORDERS, countryFile } from "./files";
import type { WrittenRoute } from "./schema";

export type ClassicStop = { place: Place; nights: number; rank: number; why: string };
export type ClassicRoute = Omit<WrittenRoute, "stops"> & { stops: ClassicStop[] };

function located(route: WrittenRoute, home = ""): ClassicRoute {
  const stops = route.stops.flatMap(({ place, country = home, ...stop }) => {
    const choice = resolvePlace(`${place}, ${findCountry(country)?.name}`);
    return choice.kind === "found" ? { ...stop, place: choice.place } : [];
  });
  return { ...route, stops };
}

const known = new Map<WrittenRoute, ClassicRoute>();

/** The routes of a country, a state, a circuit or a part of the world, by its name. */
export function classicRoutes(areaName: string): ClassicRoute[] {
  return findArea(areaName).flatMap(({ kind, name, country }) =>
    (countryFile(country ?? ACROSS_BORDERS)?.routes ?? [])
      .filter(({ areas, onlyInAreas }) => (kind === "country" ? !onlyInAreas : areas?.includes(name)))
      .map((written) => {
        const route = known.get(written) ?? located(written, country);
        known.set(written, route);
        return route;
      }),
  );
}

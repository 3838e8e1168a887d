import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { parse } from "csv-parse/sync";
import { allAirports } from "@/lib/atlas/airports";
import { findPlaces } from "@/lib/atlas/find-places";
import { distanceKm } from "@/lib/trip/basics/geo";

/** Airports much smaller than this are seldom the end of a trip, and their pairs would swamp the rest. */
const LEAST_TRAFFIC = 3000;

/** The countries' train speeds were set beside one half of the routes, so only the other half counts. */
const isHeldOut = (...ends: string[]) =>
  createHash("md5").update(ends.toSorted().join()).digest().readUInt8(0) % 2 === 0;

async function readRows(sharedDir: string, file: string) {
  const text = await readFile(path.join(sharedDir, "data/reference", file), "utf8");
  return parse<Record<string, string>>(text, { columns: true });
}

/** Every pair of airports, and whether a flight between them is on record. */
export async function airportPairs(sharedDir: string) {
  const rows = await readRows(sharedDir, "vrs-route-pairs.csv");
  const flown = new Set(
    rows.flatMap(({ origin, destination }) => [`${origin}${destination}`, `${destination}${origin}`]),
  );
  const airports = allAirports().filter(({ traffic = 0 }) => traffic >= LEAST_TRAFFIC);
  return airports.flatMap((from, index) =>
    airports
      .slice(index + 1)
      .filter((to) => distanceKm(from, to) > 150)
      .map((to) => ({ from, to, isFlown: flown.has(`${from.iata}${to.iata}`) })),
  );
}

/** Daytime trains between two places that the atlas knows, with the quickest time where a pair has several. */
export async function trainRoutes(sharedDir: string) {
  const rows = await readRows(sharedDir, "trainrouter-routes.csv");
  const routes = rows.flatMap(
    ({
      from: a = "",
      to: b = "",
      category = "",
      duration = "",
      countries_iso: countries = "",
      distance_km: km,
    }) => {
      const [from, to] = [a, b].map(
        (name) => findPlaces(name).find(({ place }) => countries.split("|").includes(place.country))?.place,
      );
      const [, hours = "0", minutes = "0"] = /^\D{0,2}(?:(\d+) h)? ?(?:(\d+) min)?$/.exec(duration) ?? [];
      const total = 60 * Number(hours) + Number(minutes);
      // A namesake would lie further off than the track is long.
      const isSamePlace = from && to && distanceKm(from, to) < 1.1 * Number(km);
      const counts = ["high-speed", "classic"].includes(category) && total > 0 && isHeldOut(a, b);
      return counts && isSamePlace ? [{ from, to, minutes: total, category }] : [];
    },
  );
  const slowestFirst = routes.toSorted((a, b) => b.minutes - a.minutes);
  return [
    ...new Map(
      slowestFirst.map((route) => [[route.from.name, route.to.name].toSorted().join(), route]),
    ).values(),
  ];
}

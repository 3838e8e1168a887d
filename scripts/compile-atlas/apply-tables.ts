import { listIn, rowsIn } from "@/lib/atlas/table";
import { fold } from "@/lib/trip/fold";
import { type Coordinates, distanceKm } from "@/lib/trip/geo";
import { best } from "./link-airports";
import { CITY_AIRPORTS } from "./tables/airports";
import { CITY_NAMES, MUCH_VISITED } from "./tables/cities";
import { REGIONS } from "./tables/regions";
import type { Town } from "./towns";

/** A resort of 800 people is as likely to be meant as a city of this prominence. */
const VISITED_PROMINENCE = 6;
const REGION_PROMINENCE = 6.8;

/** Applies what we know of cities to GeoNames' records, and returns the cities by their metropolitan codes. */
export function applyCityTables(named: (name: string) => Town[]): Map<string, Town> {
  function find(country: string, label: string): Town {
    const [name = "", region] = label.split("/");
    const town = best(
      named(name).filter(
        (candidate) => candidate.country === country && (!region || candidate.region === region),
      ),
      (candidate) => candidate.prominence + (fold(candidate.name) === fold(name) ? 1.5 : 0),
    );
    if (!town) throw new Error(`The atlas has no ${label} in ${country}`);
    return town;
  }

  for (const [country = "", names] of rowsIn(MUCH_VISITED)) {
    for (const town of listIn(names).map((name) => find(country, name))) {
      town.prominence = Math.max(VISITED_PROMINENCE, town.prominence + 0.6);
    }
  }

  const metros = new Map<string, Town>();
  for (const [country = "", name = "", airports = "", code] of rowsIn(CITY_AIRPORTS)) {
    const town = find(country, name);
    town.airports = airports.split(" ");
    if (code) metros.set(code, town);
  }

  for (const [country = "", name = "", nicknames] of rowsIn(CITY_NAMES)) {
    const town = find(country, name);
    town.nicknames.push(town.name, ...listIn(nicknames));
    town.name = name;
  }
  return metros;
}

export function readRegions(townsNear: (point: Coordinates) => Town[]): Town[] {
  return rowsIn(REGIONS).map(([country = "", name = "", position = "", airports = "", nicknames]) => {
    const [lat = 0, lon = 0] = position.split(" ").map(Number);
    const nearest = best(
      townsNear({ lat, lon }).filter((town) => town.country === country),
      (town) => -distanceKm(town, { lat, lon }),
    );
    if (!nearest) throw new Error(`No town of ${country} lies near ${name}`);
    return {
      name,
      country,
      region: nearest.region,
      lat,
      lon,
      timeZone: nearest.timeZone,
      airports: airports.split(" "),
      kind: "region",
      population: 0,
      prominence: REGION_PROMINENCE,
      aliases: [],
      nicknames: listIn(nicknames),
      district: false,
    };
  });
}

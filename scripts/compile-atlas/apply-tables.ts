import { RESERVES } from "@/lib/atlas/pursuits/reserves";
import { SKI_AREAS } from "@/lib/atlas/pursuits/ski-areas";
import { listIn, positionIn, rowsIn } from "@/lib/atlas/table";
import { fold } from "@/lib/trip/basics/fold";
import { type Coordinates, distanceKm } from "@/lib/trip/basics/geo";
import { best } from "./link-airports";
import { CITY_AIRPORTS } from "./tables/airports";
import { CITY_NAMES, MUCH_VISITED } from "./tables/cities";
import { REGIONS } from "./tables/regions";
import type { Town } from "./towns";

/** A resort of 800 people is as likely to be meant as a city of this prominence. */
const VISITED_PROMINENCE = 6;
const RESORT_PROMINENCE = 6.4;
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

type Region = Coordinates & Pick<Town, "name" | "country" | "airports" | "nicknames">;
type TownsNear = (point: Coordinates) => Town[];

function townFor(region: Region, townsNear: TownsNear): Town {
  const nearest = best(
    townsNear(region).filter((town) => town.country === region.country),
    (town) => -distanceKm(town, region),
  );
  if (!nearest) throw new Error(`No town of ${region.country} lies near ${region.name}`);
  return {
    ...region,
    region: nearest.region,
    timeZone: nearest.timeZone,
    kind: "region",
    population: 0,
    prominence: REGION_PROMINENCE,
    aliases: [],
    district: false,
  };
}

export const readRegions = (townsNear: TownsNear): Town[] =>
  rowsIn(REGIONS).map(([country = "", name = "", position, airports = "", nicknames]) =>
    townFor(
      { name, country, ...positionIn(position), airports: airports.split(" "), nicknames: listIn(nicknames) },
      townsNear,
    ),
  );

/** Raises the ski resorts and reserves that the atlas has, and returns those that it lacks. */
export function applyResorts(named: (name: string) => Town[], townsNear: TownsNear): Town[] {
  return [...SKI_AREAS, ...RESERVES].flatMap(
    ({ name, country, lat, lon, airports, aliases, wayIn, radiusKm }) => {
      // Skip resorts with no way in listed, which the guide covers, and short names: "Åre" would match the word "are".
      if (wayIn.length === 0 || name.length < 4) return [];
      const known = named(name).find(
        (town) => town.country === country && distanceKm(town, { lat, lon }) < radiusKm,
      );
      if (!known) return townFor({ name, country, lat, lon, airports, nicknames: aliases }, townsNear);
      known.prominence = Math.max(known.prominence, RESORT_PROMINENCE);
      known.nicknames.push(...aliases);
      if (airports.length > 0) known.airports = airports;
      return [];
    },
  );
}

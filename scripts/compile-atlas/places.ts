import { rowsIn } from "@/lib/atlas/table";
import { fold } from "@/lib/trip/basics/fold";
import { distanceKm } from "@/lib/trip/basics/geo";
import { type SourceAirport, readAirports, writeAirports } from "./airports";
import { applyCityTables, applyResorts, readRegions } from "./apply-tables";
import { append } from "./files";
import { airportsUsedBy, best, grid, townServed } from "./link-airports";
import { AIRPORT_TOWNS, CLOSED_AIRSPACE } from "./tables/airports";
import { type Town, readTowns } from "./towns";
import { writePlaces } from "./write-places";

/** Two towns of one name in one state could not be told apart, so the lesser goes. */
function withoutNamesakes(towns: Town[]): Town[] {
  const seen = new Set<string>();
  return towns.filter((town) => {
    const key = `${fold(town.name)}|${town.country}|${town.region}`;
    return !seen.has(key) && seen.add(key);
  });
}

/** A remote airstrip or a game reserve has an airport and no town. */
function townAt(airport: SourceAirport, neighbours: Town[]): Town {
  const { city, name, country, lat, lon, timeZone } = airport;
  const region = best(
    neighbours.filter((town) => town.country === country),
    (town) => -distanceKm(town, airport),
  )?.region;
  const facts = { kind: "city", population: 0, prominence: 2.5, district: false } as const;
  return {
    name: city || name,
    country,
    region,
    lat,
    lon,
    timeZone,
    airports: [],
    aliases: [],
    nicknames: [],
    ...facts,
  };
}

/** Gives each town its airports, and raises those that have one of their own. */
function assignAirports(towns: Town[], served: Map<SourceAirport, Town>): void {
  const ownAirports = new Map<Town, SourceAirport[]>();
  for (const [airport, town] of served) append(ownAirports, town, airport);
  const airportsNear = grid([...served.keys()], 2);
  const airportsFar = grid([...served.keys()], 6);

  for (const town of towns) {
    const own = ownAirports.get(town) ?? [];
    const traffic = Math.max(1, ...own.map((airport) => airport.traffic ?? 0));
    if (own.length > 0) town.prominence += Math.max(0.1, (Math.log10(traffic) - 3) * 0.4);
    if (town.airports.length > 0) continue;
    const near = airportsNear(town);
    const candidates = near.some((airport) => airport.size === "large") ? near : airportsFar(town);
    town.airports = CLOSED_AIRSPACE[town.country] ?? airportsUsedBy(town, candidates, own);
  }
}

export async function compilePlaces(countryNames: Set<string>): Promise<void> {
  const towns = readTowns();
  const byName = new Map<string, Town[]>();
  const named = (name: string) => byName.get(fold(name)) ?? [];
  const register = (town: Town) => {
    // "Mexico" is a country, whatever its capital is called for short.
    town.aliases = [...new Set(town.aliases.map(fold))].filter((alias) => !countryNames.has(alias));
    for (const name of new Set([fold(town.name), ...town.aliases])) append(byName, name, town);
  };
  towns.forEach(register);
  const metros = applyCityTables(named);
  const townsNear = grid(towns, 1);
  const townsFar = grid(towns, 6);
  const regions = readRegions(townsFar);
  regions.forEach(register);
  const resorts = applyResorts(named, townsFar);
  resorts.forEach(register);

  const airports = await readAirports();
  const corrections = new Map(
    rowsIn(AIRPORT_TOWNS).flatMap(([name = "", codes = ""]) => codes.split(" ").map((code) => [code, name])),
  );
  const served = new Map<SourceAirport, Town>();
  for (const airport of airports.filter(({ scheduled }) => scheduled)) {
    airport.city = corrections.get(airport.iata) ?? airport.city;
    let town = townServed(airport, named(airport.city), townsNear(airport));
    if (!town) {
      town = townAt(airport, townsFar(airport));
      towns.push(town);
      register(town);
    }
    if (!countryNames.has(fold(airport.city))) town.aliases.push(fold(airport.city));
    airport.city = town.name;
    served.set(airport, town);
  }
  assignAirports(towns, served);

  writeAirports(airports);
  const all = [...regions, ...resorts, ...towns].sort((a, b) => b.prominence - a.prominence);
  writePlaces([...new Set([...withoutNamesakes(all), ...served.values()])], served, metros);
}

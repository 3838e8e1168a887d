import { type Airport, findAirport } from "@/lib/atlas/airports";
import { findArea, isWithin } from "@/lib/atlas/areas";
import { airportsNamed } from "@/lib/atlas/find-airports";
import { findPlaces, nearestCity } from "@/lib/atlas/find-places";
import type { PlaceMatch } from "@/lib/atlas/gazetteer";
import { once } from "@/lib/trip/basics/once";
import { FERRIES } from "@/lib/atlas/transport/ferries";
import { fold } from "@/lib/trip/basics/fold";
import { distanceKm } from "@/lib/trip/basics/geo";
import type { Place, Point } from "@/lib/trip/basics/values";
import { oneLine } from "../../one-line";
import type { Site } from "../reservation";
import { cityOfTerminus } from "./stations";

/** A place that a file may mean. `exact` is false where only its town is known. */
export type PlaceCandidate = { point: Point; zone: string; score: number; exact: boolean };

const CERTAIN = 100;
const MOST_CANDIDATES = 6;
const LONGEST_NAME_WORDS = 5;
/** A longer name is likelier than the town in its first word: "Frankfurt (Oder)". */
const SCORE_PER_WORD = 2.5;
const FITS_AREA = 4;
/** The prominence at which a town is accepted on its name alone, and at which it may share its country's name. */
const WELL_KNOWN = 5.5;
const CITY_STATE = 6.5;
const GENERIC =
  /^(?:(?:gare|estacion|estacao|stazione|bahnhof|aeroporto?|aeropuerto|flughafen|port|puerto) (?:de |di |d |du |of )?)(?=.)/;
const AIRPORT = /airport|flughafen|a[eé]roport|aeropuerto|lufthavn|luchthaven/i;
const NOT_A_TOWN =
  /^(the|your|our|same|union|central|main|grand|station|airport|terminal|hotel|home|online|city|north|south|east|west|bus|new|st)$/;

const ports = once(() =>
  FERRIES.flatMap(([from, to]) => [from, to]).map(([name, lat, lon]) => [fold(name), lat, lon] as const),
);

const townsNamed = (name: string) =>
  NOT_A_TOWN.test(name) ? [] : findPlaces(name).filter(({ via }) => via !== "code");

const inTown = ({ place, prominence }: PlaceMatch, bonus: number): PlaceCandidate & { town: Place } => ({
  point: { name: place.name, lat: place.lat, lon: place.lon },
  zone: place.timeZone,
  score: prominence + bonus,
  exact: false,
  town: place,
});

const atAirport = ({ name, lat, lon, iata, timeZone }: Airport, score: number): PlaceCandidate => ({
  point: { name, lat, lon, iata },
  zone: timeZone,
  score,
  exact: true,
});

const liesIn = (place: Place, text: string) =>
  text === place.country.toLowerCase() ||
  text === fold(place.region ?? "") ||
  findArea(text).some((area) => isWithin(place, area));

/** The towns whose names start this one: "Wien Hbf", "Münster(Westf)Hbf", "Toulouse FR Blagnac". */
function townsStarting(name: string) {
  const terminus = cityOfTerminus(name);
  const folded = fold(terminus ?? name);
  const spellings = new Set([folded, folded.replace(GENERIC, "")]);
  // "Victoria" is a town as well as a terminus.
  if (!name.includes(" ")) spellings.add(fold(name));
  // Timetables write "oe" for both ö and ø.
  spellings.add(folded.replace(/([aou])e/g, "$1"));
  return [...spellings].flatMap((spelling, index) => {
    const words = spelling.split(" ");
    return words.slice(0, LONGEST_NAME_WORDS).flatMap((_, last) =>
      townsNamed(words.slice(0, last + 1).join(" ")).map((match) => {
        const next = words[last + 1];
        const fits = next !== undefined && liesIn(match.place, next);
        return inTown(match, last * SCORE_PER_WORD + (fits ? FITS_AREA : 0) - index / 2);
      }),
    );
  });
}

/** "1012 LG Amsterdam" and "Sydney NSW 2000" without their postcodes, and a town apart from its state. */
function partsOf(address: string[]): string[] {
  return address
    .slice(-6)
    .flatMap((part) => part.slice(0, 100).split(/\d{4} ?[A-Z]{2}\b|[^\s\d]*\d\S*/))
    .map(fold)
    .filter(Boolean)
    .flatMap((part) => {
      const words = part.split(" ");
      const isArea = (from: number) => findArea(words.slice(from).join(" ")).length > 0;
      const at = townsNamed(part).length > 0 ? -1 : words.findIndex((_, from) => isArea(from));
      return at > 0
        ? [words.slice(0, at).join(" "), words.slice(at).join(" ")]
        : [townsNamed(part).length > 0 ? part : part.replace(/ [a-z]{2}$/, "")];
    })
    .slice(-6);
}

/** The towns that an address names, where they lie in the state or country that it ends with. */
function townsAt(address: string[]) {
  const parts = partsOf(address);
  const last = parts.at(-1) ?? "";
  const endsInArea = parts.length > 1 && (last.length === 2 || findArea(last).length > 0);
  const isLikely = ({ place, prominence }: PlaceMatch, index: number) => {
    if (endsInArea) return index < parts.length - 1 ? liesIn(place, last) : prominence > CITY_STATE;
    // The first part must be a well-known town, since a hotel or a street may have a village's name.
    return index > 0 || prominence > WELL_KNOWN;
  };
  return parts.flatMap((part, index) =>
    townsNamed(part)
      .filter((match) => isLikely(match, index))
      .map((match) => {
        const fitting = parts.slice(index + 1).filter((later) => liesIn(match.place, later));
        return inTown(match, fitting.length * FITS_AREA);
      }),
  );
}

/** Of a town's airports, the one that the name singles out, or the only one that serves it. */
function airportOf(town: Place, name: string): Airport | undefined {
  const airports = town.airports.flatMap((code) => findAirport(code) ?? []);
  const common = new Set([...fold(town.name).split(" "), "international", "airport", "intl", "de"]);
  const words = fold(name)
    .split(" ")
    .filter((word) => word.length > 2 && !common.has(word));
  const shared = (airport: Airport) =>
    fold(airport.name)
      .split(" ")
      .filter((word) => words.includes(word)).length;
  const most = Math.max(1, ...airports.map(shared));
  const named = airports.filter((airport) => shared(airport) === most);
  const serving = airports.filter(({ city }) => fold(city) === fold(town.name));
  return [named, airports, serving].find((some) => some.length === 1)?.[0];
}

/** A ferry may land at a pier that is no town. */
function atPort(name: string): PlaceCandidate[] {
  const words = ` ${fold(name)} `;
  const [, lat, lon] = ports().find(([port]) => words.includes(` ${port} `)) ?? [];
  const city = lat !== undefined && lon !== undefined && nearestCity({ lat, lon });
  return city ? [{ point: { name, lat, lon }, zone: city.timeZone, score: WELL_KNOWN, exact: true }] : [];
}

export function candidatesFor(
  site: Site | undefined,
  kind: "airport" | "station" | "venue",
): PlaceCandidate[] {
  if (!site) return [];
  const name = oneLine(site.name ?? "").slice(0, 200);
  const airport = site.iata && findAirport(site.iata);
  if (airport) return [atAirport(airport, CERTAIN)];
  const { coordinates } = site;
  const city = coordinates && (coordinates.lat !== 0 || coordinates.lon !== 0) && nearestCity(coordinates);
  if (city && kind !== "airport") {
    const point = { name: /\p{L}/u.test(name) ? name : city.name, ...coordinates };
    return [{ point, zone: city.timeZone, score: CERTAIN, exact: true }];
  }
  const addressed = townsAt(site.address ?? []);
  const towns = (addressed.length > 0 || kind === "venue" ? addressed : townsStarting(name))
    .filter(({ point }) => !city || distanceKm(point, city) < 150)
    .toSorted((a, b) => b.score - a.score)
    .slice(0, MOST_CANDIDATES);
  const atAnAirport = kind === "airport" || (kind === "station" && AIRPORT.test(name));
  const [named, namesake] = atAnAirport && towns.length === 0 ? airportsNamed(name) : [];
  if (named && !namesake) return [atAirport(named, WELL_KNOWN)];
  if (towns.length === 0 && kind === "station") return atPort(name);
  return towns.map(({ town, ...candidate }) => {
    const own = atAnAirport && airportOf(town, name);
    if (own && kind === "airport") return atAirport(own, candidate.score);
    if (own) return { ...candidate, point: { name, lat: own.lat, lon: own.lon } };
    return kind === "station" && name ? { ...candidate, point: { ...candidate.point, name } } : candidate;
  });
}

import { fold } from "@/lib/trip/basics/fold";
import { distanceKm } from "@/lib/trip/basics/geo";
import type { Place, Point } from "@/lib/trip/basics/values";
import { type Airport, airportsNear, allAirports, findAirport } from "./airports";
import { findPlaces, nearestCity, suggestPlaces } from "./find-places";
import { once } from "@/lib/trip/basics/once";

/** As far as an airport lies from the town that it is named after. */
const FROM_ITS_TOWN_KM = 150;
const ON_THE_FIELD_KM = 2;
const WELL_KNOWN = 6;
const GENERIC = /^(airport|international|intl|aeroporto?|aeropuerto|flughafen|terminal|de|di|of|\d+)$/;

const wordsOf = (text: string) =>
  fold(text)
    .split(" ")
    .filter((word) => word && !GENERIC.test(word));

/** Busiest first. `own` are the words that tell an airport from its city: "stansted", and not "london". */
const names = once(() =>
  allAirports()
    .toSorted((a, b) => (b.traffic ?? 0) - (a.traffic ?? 0))
    .map((airport) => {
      const city = wordsOf(airport.city);
      const own = wordsOf(airport.name).filter((word) => !city.includes(word));
      return { airport, own, all: [...own, ...city] };
    }),
);

const airportsOf = ({ airports }: Place) => airports.flatMap((code) => findAirport(code) ?? []);

/** Whether the text names a well-known town: "Chicago" is the city, though Rockford's airport has it in its name. */
function namesWellKnownTown(text: string): boolean {
  const [best] = findPlaces(text.replace(/\b(international )?airport$/i, ""));
  return !!best && best.kind !== "airport" && best.via !== "code" && best.prominence > WELL_KNOWN;
}

/** The airports that these words single out: "OSL", "Stansted", "Tokyo Narita", but not "Tokyo". */
export function airportsNamed(text: string): Airport[] {
  const coded = findAirport(/^[A-Z]{3}$|(?<=\()[A-Z]{3}(?=\))/.exec(text.trim())?.[0] ?? "");
  if (coded) return [coded];
  if (namesWellKnownTown(text)) return [];
  const words = wordsOf(text);
  return names()
    .filter(
      ({ own, all }) => words.every((word) => all.includes(word)) && words.some((word) => own.includes(word)),
    )
    .map(({ airport }) => airport);
}

/** The airport that a flight from this point leaves from. For a town, that is its main one. */
export function airportAt(point: Point): Airport | undefined {
  const coded = findAirport(point.iata ?? "");
  if (coded) return coded;
  const isNear = (place: Point) => distanceKm(place, point) < FROM_ITS_TOWN_KM;
  const town = findPlaces(point.name).find(({ place }) => isNear(place))?.place;
  const [named] = airportsNamed(point.name).filter(isNear);
  const isTownCentre = town && distanceKm(town, point) < ON_THE_FIELD_KM;
  const [here] = isTownCentre ? [] : airportsNear(point, ON_THE_FIELD_KM);
  const city = town ?? nearestCity(point);
  return named ?? here ?? (city && airportsOf(city).find(isNear));
}

/** For a name that is still being typed: the airport with that code, those of such towns, and those so named. */
export function suggestAirports(typed: string, limit: number): Airport[] {
  const words = wordsOf(typed);
  if (words.length === 0) return [];
  const begun = names()
    .filter(({ all }) => words.every((word) => all.some((each) => each.startsWith(word))))
    .map(({ airport }) => airport);
  const [town, ...others] = suggestPlaces(typed, limit).map(airportsOf);
  const coded = allAirports().filter(({ iata }) => iata === typed.trim().toUpperCase());
  const meant = namesWellKnownTown(typed) && coded[0]?.iata !== typed.trim() ? (town ?? []) : [];
  const found = [...meant, ...coded, ...airportsNamed(typed), ...begun, ...(town ?? []), ...others.flat()];
  return [...new Map(found.map((airport) => [airport.iata, airport])).values()].slice(0, limit);
}

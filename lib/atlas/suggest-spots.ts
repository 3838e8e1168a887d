import type { Place } from "@/lib/trip/basics/values";
import type { Airport } from "./airports";
import { findCountry } from "./countries";
import { airportsNamed, suggestAirports } from "./find-airports";
import { suggestPlaces } from "./find-places";
import { describePlace } from "./resolve-place";

const MOST = 8;

const atAirport = ({ name, city, country, lat, lon, timeZone, iata }: Airport) => ({
  name,
  country,
  lat,
  lon,
  timeZone,
  airports: [iata],
  iata,
  label: [name, !name.includes(city) && city, findCountry(country)?.name].filter(Boolean).join(", "),
});

const inTown = (place: Place) => ({ ...place, label: describePlace(place) });

/** What to offer for a typed name. A stop is a town, a flight needs an airport, and other bookings may have either. */
export function suggestSpots(typed: string, purpose: string | null) {
  if (purpose === "flight") return suggestAirports(typed, MOST).map(atAirport);
  const towns = suggestPlaces(typed, MOST).map(inTown);
  if (purpose !== "booking") return towns;
  const airports = /airport/i.test(typed) ? suggestAirports(typed, 3) : airportsNamed(typed).slice(0, 2);
  // "Oslo, Norway (OSL)" would pass for the airport, and lies in the centre of town.
  const others = towns.filter(({ label }) => !airports.some(({ iata }) => label.endsWith(`(${iata})`)));
  return [...airports.map(atAirport), ...others].slice(0, MOST);
}

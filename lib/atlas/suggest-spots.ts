import type { Place } from "@/lib/trip/values";
import type { Airport } from "./airports";
import { airportsNamed, suggestAirports } from "./find-airports";
import { findPlaces, suggestPlaces } from "./find-places";
import { describePlace } from "./resolve-place";

const MOST = 8;
/** A town this prominent is what its name means, even where an airport bears it too. */
const WELL_KNOWN = 6;

const atAirport = ({ name, city, country, lat, lon, timeZone, iata }: Airport) => ({
  name,
  country,
  lat,
  lon,
  timeZone,
  airports: [iata],
  iata,
  label: !city || name.includes(city) ? name : `${name}, ${city}`,
});

const inTown = (place: Place) => ({ ...place, label: describePlace(place) });

/** What to offer for a typed name. A stop is a town, a flight needs an airport, and other bookings may have either. */
export function suggestSpots(typed: string, purpose: string | null) {
  if (purpose === "flight") return suggestAirports(typed, MOST).map(atAirport);
  const towns = suggestPlaces(typed, MOST).map(inTown);
  if (purpose !== "booking") return towns;
  const airports = (
    /airport/i.test(typed) ? suggestAirports(typed, 3) : airportsNamed(typed).slice(0, 2)
  ).map(atAirport);
  const [best] = findPlaces(typed);
  const meansTown =
    best &&
    best.kind !== "airport" &&
    best.via !== "code" &&
    best.prominence > WELL_KNOWN &&
    !/airport/i.test(typed);
  return (meansTown ? [...towns.slice(0, 1), ...airports, ...towns.slice(1)] : [...airports, ...towns]).slice(
    0,
    MOST,
  );
}

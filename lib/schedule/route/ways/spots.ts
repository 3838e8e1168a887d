import { type Airport, findAirport } from "@/lib/atlas/airports";
import { countryAndZoneAt } from "@/lib/atlas/find-places";
import { remembered } from "@/lib/trip/basics/remembered";
import type { Point } from "@/lib/trip/basics/values";
import { pointOf, type Spot } from "./way";

export const spotOf = (airport: Airport): Spot => ({
  ...pointOf(airport),
  country: airport.country,
  timeZone: airport.timeZone,
});

/** The search of the gazetteer takes a millisecond or two, and every revision asks again for each booking. */
const nearestTo = remembered((key) => {
  const [lat = 0, lon = 0] = key.split(",").map(Number);
  return countryAndZoneAt({ lat, lon });
});

/** A bare point takes its country and clock from what lies nearest. */
export function spotAt(point: Point): Spot {
  const { country, timeZone } =
    (point.iata && findAirport(point.iata)) || nearestTo(`${point.lat},${point.lon}`);
  return { ...pointOf(point), country, timeZone };
}

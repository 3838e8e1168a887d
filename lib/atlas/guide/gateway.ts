import { type Coordinates, distanceKm } from "@/lib/trip/geo";
import type { Place } from "@/lib/trip/values";
import { findAirport } from "../airports";
import { findPlaces } from "../find-places";

const FARTHEST_KM = 1500;

/** The airport or town that a way in starts from. Of several namesakes, the nearest is meant. */
export function gatewayOf(from: string, destination: Coordinates): (Place & { iata?: string }) | undefined {
  const airport = /^[A-Z]{3}$/.test(from) ? findAirport(from) : undefined;
  if (airport) {
    const { name, country, lat, lon, timeZone, iata } = airport;
    return { name, country, lat, lon, timeZone, airports: [iata], iata };
  }
  return findPlaces(from)
    .map(({ place }) => place)
    .filter((place) => distanceKm(place, destination) < FARTHEST_KM)
    .sort((a, b) => distanceKm(a, destination) - distanceKm(b, destination))[0];
}

import { type Coordinates, distanceKm } from "@/lib/trip/basics/geo";
import type { Place } from "@/lib/trip/basics/values";
import { findAirport } from "../airports";
import { findPlaces } from "../find-places";
import type { PlaceMatch } from "../gazetteer";

const FARTHEST_KM = 1500;
/** So that "London" is not the City of London, which lies a little nearer to Cambridge. */
const KM_PER_PROMINENCE = 10;

/** The airport or town that a way in starts from. Of several namesakes, the nearest is meant. */
export function gatewayOf(from: string, destination: Coordinates): (Place & { iata?: string }) | undefined {
  const airport = /^[A-Z]{3}$/.test(from) ? findAirport(from) : undefined;
  if (airport) {
    const { name, country, lat, lon, timeZone, iata } = airport;
    return { name, country, lat, lon, timeZone, airports: [iata], iata };
  }
  const remoteness = ({ place, prominence }: PlaceMatch) =>
    distanceKm(place, destination) - KM_PER_PROMINENCE * prominence;
  return findPlaces(from)
    .filter(({ place }) => distanceKm(place, destination) < FARTHEST_KM)
    .sort((a, b) => remoteness(a) - remoteness(b))[0]?.place;
}

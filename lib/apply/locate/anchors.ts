import { conventionCentreNamed } from "@/lib/atlas/convention-centres";
import { destinationFor, destinations } from "@/lib/atlas/guide/guide";
import { placeServedBy, portFor } from "@/lib/atlas/transport/cruise-ports";
import type { Brief, Stop } from "@/lib/trip/brief";
import { isWithinKm } from "@/lib/trip/basics/geo";
import type { Place } from "@/lib/trip/basics/values";
import { withStayLocated } from "./stay";

const AIRPORT_TOWN_KM = 80;

/** A layover "at Incheon" or "in Narita" is for the city whose airport that is. */
function cityOfAirport(place: Place): Place {
  const [code = ""] = place.airports;
  const city = destinationFor(place)
    ? undefined
    : destinations.find((each) => each.airports.includes(code) && isWithinKm(each, place, AIRPORT_TOWN_KM));
  if (!city) return place;
  const { name, country, lat, lon, timeZone } = city;
  return { name, country, lat, lon, timeZone, airports: [code] };
}

/** A ship "at Civitavecchia" is there for Rome. Once its port is settled, the place to see is the traveller's to change. */
export function withCallSettled(stop: Stop): Stop {
  const { call, place } = stop;
  if (call?.by === "plane") return { ...stop, place: cityOfAirport(place) };
  const port = call?.by === "ship" && !call.port && portFor(place);
  if (!port) return stop;
  return { ...stop, place: placeServedBy(port) ?? place, call: { ...call, port: port.name } };
}

/** The brief with a point for its venue, where that is a known convention centre, or named for a district or a sight. */
export function withVenueLocated(brief: Brief): Brief {
  const { venue, stops } = brief;
  if (!venue || venue.lat !== undefined) return brief;
  const [point] = stops.flatMap(
    ({ place }) =>
      conventionCentreNamed(venue.name, place) ?? withStayLocated({ place, stay: venue }).stay?.place ?? [],
  );
  return point ? { ...brief, venue: { ...venue, lat: point.lat, lon: point.lon } } : brief;
}

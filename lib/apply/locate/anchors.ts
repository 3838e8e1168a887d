import { conventionCentreNamed } from "@/lib/atlas/convention-centres";
import { placeServedBy, portFor } from "@/lib/atlas/transport/cruise-ports";
import type { Brief, Stop } from "@/lib/trip/brief";
import { withStayLocated } from "./stay";

/** A ship "at Civitavecchia" is there for Rome. Once its port is settled, the place to see is the traveller's to change. */
export function withPortSettled(stop: Stop): Stop {
  const { call, place } = stop;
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

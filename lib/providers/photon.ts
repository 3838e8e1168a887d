import { z } from "zod";
import { fold } from "@/lib/trip/basics/fold";
import { type Coordinates, EARTH_RADIUS_KM, isWithinKm, RADIANS } from "@/lib/trip/basics/geo";
import { MAP_SOURCE, type Venue, venueSchema } from "@/lib/trip/facts/venue";
import { consult } from "./consult";
import type { Fetched, ProviderContext } from "./provider";

const SOURCE = { label: MAP_SOURCE, url: "https://www.openstreetmap.org/copyright" };
const REACH_KM = 40;
const MOST = 10;
/** Bus stops, car parks and signs are named after the place beside them, and boundaries are not points. */
const NOT_VENUES = /^(boundary:|highway:(bus_stop|platform)|amenity:(parking|bicycle_|taxi)|information:)/;

const text = z.string().trim().optional();
const featureSchema = z.object({
  geometry: z.object({ coordinates: z.tuple([z.number(), z.number()]) }),
  properties: z.object({
    name: text,
    street: text,
    housenumber: text,
    city: text,
    osm_key: text,
    osm_value: text,
  }),
});

function readVenue(feature: unknown): Venue | undefined {
  const { data } = featureSchema.safeParse(feature);
  if (!data) return undefined;
  const { name, street, housenumber, city, osm_key: key, osm_value: kind } = data.properties;
  if (NOT_VENUES.test(`${key}:${kind}`)) return undefined;
  const [lon, lat] = data.geometry.coordinates;
  const door = street && [street, housenumber].filter(Boolean).join(" ");
  const address = [door, city].filter(Boolean).join(", ");
  return venueSchema.safeParse({ name: name || door, lat, lon, address }).data;
}

/** West, south, east and north. */
function boxAround({ lat, lon }: Coordinates): string {
  const tall = REACH_KM / (EARTH_RADIUS_KM * RADIANS);
  const wide = tall / Math.cos(lat * RADIANS);
  return [
    Math.max(-180, lon - wide),
    Math.max(-90, lat - tall),
    Math.min(180, lon + wide),
    Math.min(90, lat + tall),
  ]
    .map((degrees) => degrees.toFixed(1))
    .join(",");
}

/** The hotels, addresses and sights around a place that are called something like `name`, likeliest first. */
export function fetchVenues(
  name: string,
  near: Coordinates,
  context: ProviderContext,
): Promise<Fetched<Venue[]>> {
  const provider = {
    name: "Photon",
    baseUrl: context.settings.PHOTON_URL,
    deadlineMs: 3000,
    limits: [
      { requests: 60, seconds: 60 },
      { requests: 5000, seconds: 86_400 },
    ],
  };
  const rough = { lat: Number(near.lat.toFixed(1)), lon: Number(near.lon.toFixed(1)) };
  return consult(provider, context, {
    key: `${rough.lat},${rough.lon}:${fold(name)}`,
    schema: z.array(venueSchema),
    keepSeconds: 7 * 86_400,
    async ask(request) {
      const { features } = await request("/api", {
        query: { q: name, ...rough, bbox: boxAround(rough), limit: MOST, lang: "en" },
        reply: z.object({ features: z.array(z.unknown()) }),
      });
      const venues = features
        .flatMap((feature) => readVenue(feature) ?? [])
        .filter((venue) => isWithinKm(rough, venue, REACH_KM));
      // A building and the business in it are often both on the map.
      const distinct = venues.filter(
        (venue) =>
          venues.find((other) => other.name === venue.name && other.address === venue.address) === venue,
      );
      return { value: distinct, source: SOURCE };
    },
  });
}

import { type Coordinates, distanceKm } from "@/lib/trip/basics/geo";
import { atlasFile } from "./files";
import { once } from "@/lib/trip/basics/once";

export type Airport = Coordinates & {
  iata: string;
  name: string;
  /** The city that it serves, which may not be the one that it lies in. */
  city: string;
  country: string;
  timeZone: string;
  size: "large" | "medium" | "small";
  /** A rank with no unit: about 380,000 for Atlanta, 17,000 for Florence, 5,000 for Springfield, Illinois. */
  traffic?: number;
};

const KM_PER_DEGREE = 111;
const file = atlasFile("airports");
/** Only hits are kept, so the file bounds its size. */
const found = new Map<string, Airport>();

function toAirport(row: string[]): Airport {
  const [iata = "", name = "", city = "", country = "", lat, lon, timeZone = "", size, traffic] = row;
  return {
    iata,
    name,
    city,
    country,
    lat: Number(lat),
    lon: Number(lon),
    timeZone,
    size: size === "large" || size === "medium" ? size : "small",
    ...(traffic && { traffic: Number(traffic) }),
  };
}

/** Any airport with a code, in service or not: an old booking may name one that has closed. */
export function findAirport(iata: string): Airport | undefined {
  const code = iata.toUpperCase();
  if (!found.has(code)) {
    const row = file.find(code);
    if (row.length > 0) found.set(code, toAirport([code, ...row]));
  }
  return found.get(code);
}

/** Those with scheduled service. */
export const allAirports = once((): Airport[] =>
  file
    .rows()
    .filter((row) => row.at(-1) === "scheduled")
    .map(toAirport),
);

/** Those with scheduled service, nearest first. */
export function airportsNear(point: Coordinates, km: number): Airport[] {
  return allAirports()
    .filter(
      (airport) =>
        Math.abs(airport.lat - point.lat) * KM_PER_DEGREE <= km && distanceKm(point, airport) <= km,
    )
    .sort((a, b) => distanceKm(point, a) - distanceKm(point, b));
}

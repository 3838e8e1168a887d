import type { Coordinates } from "@/lib/trip/basics/geo";
import { pointSchema } from "@/lib/trip/basics/values";
import { Refusal } from "./refusal";

const coordinatesSchema = pointSchema.pick({ lat: true, lon: true });

export function coordinatesIn(query: URLSearchParams): Coordinates {
  const degrees = (name: string) => Number(query.get(name)?.trim() || NaN);
  const { data } = coordinatesSchema.safeParse({ lat: degrees("lat"), lon: degrees("lon") });
  if (!data) throw new Refusal("invalid_request", "lat and lon must be a place's coordinates, in degrees.");
  return data;
}

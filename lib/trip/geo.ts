export type Coordinates = { lat: number; lon: number };

const EARTH_RADIUS_KM = 6371;
const RADIANS = Math.PI / 180;

/** The great-circle distance. */
export function distanceKm(from: Coordinates, to: Coordinates): number {
  const haversine =
    Math.sin(((to.lat - from.lat) * RADIANS) / 2) ** 2 +
    Math.cos(from.lat * RADIANS) *
      Math.cos(to.lat * RADIANS) *
      Math.sin(((to.lon - from.lon) * RADIANS) / 2) ** 2;
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.min(1, Math.sqrt(haversine)));
}

/** Identifies a place whichever name or airport it was asked for by. */
export function placeKey(place: Coordinates): string {
  return `${place.lat.toFixed(2)},${place.lon.toFixed(2)}`;
}

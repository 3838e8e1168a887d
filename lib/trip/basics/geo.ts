export type Coordinates = { lat: number; lon: number };

export const EARTH_RADIUS_KM = 6371;
export const RADIANS = Math.PI / 180;

/** The great-circle distance. */
export function distanceKm(from: Coordinates, to: Coordinates): number {
  const haversine =
    Math.sin(((to.lat - from.lat) * RADIANS) / 2) ** 2 +
    Math.cos(from.lat * RADIANS) *
      Math.cos(to.lat * RADIANS) *
      Math.sin(((to.lon - from.lon) * RADIANS) / 2) ** 2;
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.min(1, Math.sqrt(haversine)));
}

/** Quick where most points are far off, as when searching a list: latitude alone rules those out. */
export const isWithinKm = (from: Coordinates, to: Coordinates, km: number) =>
  Math.abs(to.lat - from.lat) * RADIANS * EARTH_RADIUS_KM <= km && distanceKm(from, to) <= km;

export const isSameSpot = (a?: Coordinates, b?: Coordinates) =>
  a !== undefined && a.lat === b?.lat && a.lon === b.lon;

/** Identifies a place whichever name or airport it was asked for by. */
export function placeKey(place: Coordinates): string {
  return `${place.lat.toFixed(2)},${place.lon.toFixed(2)}`;
}

import { getTimes } from "suncalc";
import { localClock, localDate, zonedAt } from "@/lib/trip/basics/time";
import type { Place } from "@/lib/trip/basics/values";

/** The sun neither rises nor sets in the polar day (24 hours) and night (0 hours). */
export type Daylight = { sunrise?: string; sunset?: string; hours: number };

const HOUR_MS = 3_600_000;

export function daylight(place: Pick<Place, "lat" | "lon" | "timeZone">, date: string): Daylight {
  const noonByTheSun = Date.parse(`${date}T12:00Z`) - (place.lon / 15) * HOUR_MS;
  // Samoa, Tonga and Kiribati keep the date of the other side of the date line.
  const aheadMs = Date.parse(localDate(zonedAt(noonByTheSun, place.timeZone))) - Date.parse(date);
  const { sunrise, sunset, alwaysUp } = getTimes(new Date(noonByTheSun - aheadMs), place.lat, place.lon);
  if (!sunrise || !sunset) return { hours: alwaysUp || sunrise || sunset ? 24 : 0 };
  const clockAt = (instant: Date) => localClock(zonedAt(instant.getTime(), place.timeZone));
  return {
    sunrise: clockAt(sunrise),
    sunset: clockAt(sunset),
    hours: Math.round(((sunset.getTime() - sunrise.getTime()) / HOUR_MS) * 10) / 10,
  };
}

import { getTimes } from "suncalc";
import type { Place } from "@/lib/trip/values";

/** The sun neither rises nor sets in the polar day (24 hours) and night (0 hours). */
export type Daylight = { sunrise?: string; sunset?: string; hours: number };

const HOUR = 3_600_000;
const clocks = new Map<string, Intl.DateTimeFormat>();

/** As `2027-01-05 08:00`. */
function localTime(instant: Date, timeZone: string): string {
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "short" });
  clocks.set(timeZone, clock);
  return clock.format(instant);
}

export function daylight(place: Pick<Place, "lat" | "lon" | "timeZone">, date: string): Daylight {
  const noonByTheSun = Date.parse(`${date}T12:00Z`) - (place.lon / 15) * HOUR;
  // Samoa, Tonga and Kiribati keep the date of the other side of the date line.
  const daysAhead =
    Date.parse(localTime(new Date(noonByTheSun), place.timeZone).slice(0, 10)) - Date.parse(date);
  const { sunrise, sunset, alwaysUp } = getTimes(new Date(noonByTheSun - daysAhead), place.lat, place.lon);
  if (!sunrise || !sunset) return { hours: alwaysUp || sunrise || sunset ? 24 : 0 };
  return {
    sunrise: localTime(sunrise, place.timeZone).slice(-5),
    sunset: localTime(sunset, place.timeZone).slice(-5),
    hours: Math.round(((sunset.getTime() - sunrise.getTime()) / HOUR) * 10) / 10,
  };
}

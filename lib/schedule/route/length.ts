import type { Brief } from "@/lib/trip/brief";
import { daysBetween } from "@/lib/trip/basics/time";
import type { RouteStop } from "./stops";

/** A window no longer than this, such as a weekend, is the trip itself. */
const SHORT_WINDOW_NIGHTS = 4;

/** The nights from leaving home to leaving the last stop, where the brief settles them. */
export function lengthOf({ departDate, returnDate, nights, window, stops }: Brief): number | undefined {
  if (departDate && returnDate) return Math.max(0, daysBetween(departDate, returnDate));
  // Nights given per stop are spent at the stops, so they do not settle a length that includes nights in the air.
  if (stops.every((stop) => stop.nights !== undefined)) return undefined;
  if (nights !== undefined || !window || departDate) return nights;
  const span = daysBetween(window.from, window.to);
  return span >= 0 && span <= SHORT_WINDOW_NIGHTS ? span : undefined;
}

/** Each stop's share of the nights, in proportion to what it deserves. Not whole numbers. */
export function idealNights(stops: RouteStop[], total: number | undefined): number[] {
  const asked = stops.reduce((sum, stop) => sum + (stop.nights ?? 0), 0);
  const deserved = stops.reduce((sum, stop) => sum + (stop.nights === undefined ? stop.naturalNights : 0), 0);
  const scale = total === undefined ? 1 : Math.max(0, total - asked) / Math.max(1, deserved);
  return stops.map((stop) => stop.nights ?? stop.naturalNights * scale);
}

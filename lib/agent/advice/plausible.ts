import { findAirport } from "@/lib/atlas/airports";
import { isOverland } from "@/lib/schedule/route/ways/land/overland";
import type { LegAdvice } from "@/lib/trip/advice";
import { type Coordinates, distanceKm, isWithinKm } from "@/lib/trip/basics/geo";
import type { Place } from "@/lib/trip/basics/values";

/** How far from its stop each may lie. */
export const NEAR_KM = { sight: 120, eat: 60, stay: 60, airport: 300 };

/** In a straight line, in km/h. */
const FASTEST = { plane: 1050, train: 300, car: 115, taxi: 115, bus: 105, ferry: 75 };

export function pointAt(at: number[] | undefined): Coordinates | undefined {
  const [lat = NaN, lon = NaN] = at ?? [];
  return Math.abs(lat) <= 90 && Math.abs(lon) <= 180 ? { lat, lon } : undefined;
}

export function isOnTheWay(point: Coordinates, from: Place, to: Place): boolean {
  return distanceKm(from, point) + distanceKm(point, to) <= 1.8 * distanceKm(from, to) + 80;
}

/** Why a leg cannot be as a model says, if it cannot. */
export function faultOfLeg(leg: LegAdvice, from: Place, to: Place): string | undefined {
  const ends = [
    [leg.fromAirport, from],
    [leg.toAirport, to],
  ] as const;
  const [start = from, end = to] = ends.map(([code, place]) => findAirport(code ?? "") ?? place);
  for (const [code, place] of ends) {
    const airport = findAirport(code ?? "");
    if (code && !(airport && isWithinKm(airport, place, NEAR_KM.airport)))
      return `${code} is no airport near ${place.name}`;
  }
  if ((leg.by === "car" || leg.by === "taxi") && !isOverland(from, to)) return "no road joins them";
  const km = Math.round(distanceKm(start, end));
  return leg.minutes && leg.by && km / (leg.minutes / 60) > FASTEST[leg.by]
    ? `${km} km cannot be covered by ${leg.by} in ${leg.minutes} minutes`
    : undefined;
}

const FLIGHT_NUMBER = /\b(?:[A-Z]{2} ?\d{1,4}|(?:[A-Z]\d|\d[A-Z]) ?\d{3,4})\b/;
const NAMED_FLIGHT = new RegExp(`[Ff]light ${FLIGHT_NUMBER.source}`);
const sentences = new Intl.Segmenter("en", { granularity: "sentence" });

/**
 * A flight number never comes from a model, so a sentence with one is dropped. Away from flights the same shape names
 * roads and buses, as in US 89.
 */
export const withoutFlightNumbers = (text = "", isOfFlight = false) =>
  Array.from(sentences.segment(text), ({ segment }) => segment)
    .filter((sentence) => !(isOfFlight ? FLIGHT_NUMBER : NAMED_FLIGHT).test(sentence))
    .join("")
    .trim() || undefined;

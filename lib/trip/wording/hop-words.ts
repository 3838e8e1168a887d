import type { DayTripRide } from "../day/day-trip-rides";
import { MODE_WORDS } from "./item-words";
import { formatDuration } from "../basics/time";
import type { Hop } from "../trip";

/** Under a kilometre, most of which is the wait. */
const SHORT_TAXI_MINUTES = 8;

export function formatHop({ minutes, mode }: Hop): string {
  const ride = `${formatDuration(minutes)} ${MODE_WORDS[mode]}`;
  return mode === "taxi" && minutes <= SHORT_TAXI_MINUTES ? `A short walk or roll, or ${ride}` : ride;
}

export const formatRide = ({ title, hop }: DayTripRide) => `${title} · ${formatHop(hop)}`;

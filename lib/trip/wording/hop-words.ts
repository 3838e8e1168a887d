import type { DayTripRide } from "../day/day-trip-rides";
import { MODE_WORDS } from "./item-words";
import { formatDuration } from "../basics/time";
import type { Hop } from "../trip";
import { formatMoney } from "../basics/money";
import { type Entry } from "../day/agenda";

/** A taxi ride this short is mostly the wait, and covers under a kilometre. */
const SHORT_TAXI_MINUTES = 8;

/** On a written day, a shorter walk is part of the outing. */
const TRIVIAL_MINUTES = 5;

export function formatHop({ minutes, mode, hasDriver, isFirm, fare }: Hop, locale = "en"): string {
  const ride = `${formatDuration(minutes)} ${hasDriver ? "with your driver" : MODE_WORDS[mode]}`;
  if (fare?.amount) return `${ride} (about ${formatMoney(fare, locale)})`;
  return mode === "taxi" && minutes <= SHORT_TAXI_MINUTES && !isFirm
    ? `A short walk or roll, or ${ride}`
    : ride;
}

export const formatRide = ({ title, hop }: DayTripRide, locale?: string) =>
  `${title} · ${formatHop(hop, locale)}`;

/** The way to an entry, where it is worth a line of its own. */
export function hopShown({
  item: { approach, writtenFor },
  afterRide,
}: Pick<Entry, "item" | "afterRide">): Hop | undefined {
  if (!approach || afterRide) return undefined;
  if (!writtenFor || approach.isFirm) return approach;
  return approach.mode === "walk" && approach.minutes < TRIVIAL_MINUTES
    ? undefined
    : { ...approach, isFirm: true };
}

import { formatDuration } from "../basics/time";
import { count } from "../wording/words";
import type { Catalogue } from "./formats";

type Ends = { from: string; to: string };
/** From door to door. */
export type Timed = { mode: string; minutes: number };

export const timeBy = ({ mode, minutes }: Timed) => `about ${formatDuration(minutes)} by ${mode}`;

/** Why the stops come in their order, and the legs go as they do. */
export const REASONS = {
  "reason.short-order": ({ places }: { places: string[] }) =>
    `The order (${places.join(", ")}) keeps the travel between stops short.`,
  "reason.forced-order": ({ places }: { places: string[] }) =>
    `Your dates and bookings call for this order: ${places.join(", ")}.`,
  "reason.fixed-date": (p: { place: string; date: string }, { date }) =>
    `The nights are arranged around being in ${p.place} on ${date(p.date)}.`,
  "reason.open-jaw": ({ from, to }: Ends) =>
    `Flying into ${to} and home from ${from} saves doubling back: search for a multi-city ticket.`,
  "reason.quicker": (p: Ends & { way: Timed; rival: Timed }) =>
    `${p.from} to ${p.to} takes ${timeBy(p.way)} from door to door, against ${timeBy(p.rival)}.`,
  "reason.date-line": (p: Ends & { departs: string; lands: string }, { date }) =>
    `${p.from} to ${p.to} crosses the date line: you leave on ${date(p.departs)} and arrive on ${date(p.lands)}.`,
  "reason.nights-aboard": ({ to, nights }: { to: string; nights: number }) =>
    `The journey to ${to} takes up ${count(nights, "night")}, with no hotel needed.`,
} satisfies Catalogue;

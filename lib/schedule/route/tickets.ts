import { type Booking, dateOfBooking } from "@/lib/trip/booking";
import type { Brief } from "@/lib/trip/brief";
import { distanceKm } from "@/lib/trip/basics/geo";
import { epochMs } from "@/lib/trip/basics/time";
import type { Point } from "@/lib/trip/basics/values";
import { instantOf } from "./bookings";
import type { RouteHop } from "./hops";
import { nearestStop } from "./stops";
import { least } from "./ways/way";

const CONNECTION_MS = 8 * 3_600_000;
const SAME_CITY_KM = 80;
/** A booking covers a journey when less than this share of the distance is left over at its two ends. */
const MOST_LEFT_OVER = 0.8;

/** Booked flights and trains that connect into one journey. */
export type Ticket = { segments: Booking[]; from?: Point; to?: Point; date: string };

function isTravel({ kind, from, to, title }: Booking): boolean {
  if (kind === "flight") return true;
  if (kind !== "ground" || /\b(hire|rental)\b/i.test(title)) return false;
  return !from || !to || distanceKm(from, to) > 1;
}

function connects(ticket: Ticket, next: Booking, { stops, origin }: Brief): boolean {
  const last = ticket.segments.at(-1);
  if (!last?.to || !next.from || distanceKm(last.to, next.from) > SAME_CITY_KM) return false;
  const { from } = ticket;
  if (from && next.to && distanceKm(from, next.to) < distanceKm(from, last.to) / 2) return false;
  const isTerminus = nearestStop([...stops, ...(origin ? [{ place: origin }] : [])], last.to);
  return !isTerminus || instantOf(next) - (last.end ? epochMs(last.end) : instantOf(last)) < CONNECTION_MS;
}

export function ticketsOf(bookings: Booking[], brief: Brief): Ticket[] {
  const tickets: Ticket[] = [];
  for (const booking of bookings.filter(isTravel).toSorted((a, b) => instantOf(a) - instantOf(b))) {
    const ticket = tickets.at(-1);
    if (ticket && connects(ticket, booking, brief)) {
      ticket.segments.push(booking);
      ticket.to = booking.to;
    } else
      tickets.push({ segments: [booking], from: booking.from, to: booking.to, date: dateOfBooking(booking) });
  }
  return tickets;
}

/** The share of a hop that a ticket leaves uncovered, as far as its ends are known. */
function leftOver({ from, to }: Ticket, hop: RouteHop, brief: Brief): number {
  if (hop.from && hop.to) {
    const km = (from ? distanceKm(from, hop.from) : 0) + (to ? distanceKm(to, hop.to) : 0);
    return (km * (from && to ? 1 : 2)) / Math.max(1, distanceKm(hop.from, hop.to));
  }
  // With no origin, a ticket is the way in or out if its other end lies outside the trip.
  const [stop, near, far] = hop.to ? [hop.to, to, from] : [hop.from, from, to];
  if (!stop || !near || (far && nearestStop(brief.stops, far))) return Infinity;
  return distanceKm(near, stop) / (far ? Math.max(1, distanceKm(far, stop)) : 1000);
}

function misfit(ticket: Ticket, hop: RouteHop, brief: Brief): number {
  const { from, to, date, segments } = ticket;
  const flies = segments.some((segment) => segment.kind === "flight");
  const otherMode = flies !== (hop.way?.main.mode === "plane");
  const share = leftOver(ticket, hop, brief);
  if (share >= MOST_LEFT_OVER || (!flies && !(from && to) && otherMode)) return Infinity;
  // With its far end unknown, a flight on the first or last day is the way in or home, whichever stop it is near.
  const isWayInOrHome = (!from && date === brief.departDate) || (!to && date === brief.returnDate);
  if (flies && isWayInOrHome && hop.role === "between") return Infinity;
  const asked = hop.role === "out" ? brief.departDate : hop.role === "home" ? brief.returnDate : undefined;
  const dateMisfit = asked === undefined ? 0.1 : asked === date ? 0 : 0.2;
  return share + dateMisfit + (!(from && to) && otherMode ? 0.3 : 0);
}

/** Which ticket covers which hop. Both come in order of travel; a ticket that covers none is left out. */
export function matchTickets(tickets: Ticket[], hops: RouteHop[], brief: Brief): Map<RouteHop, Ticket> {
  const matches = new Map<RouteHop, Ticket>();
  let open = hops;
  for (const ticket of tickets) {
    const fitting = open.filter((hop) => misfit(ticket, hop, brief) < Infinity);
    const hop = least(fitting, (candidate) => misfit(ticket, candidate, brief));
    if (!hop) continue;
    matches.set(hop, ticket);
    open = open.slice(open.indexOf(hop) + 1);
  }
  return matches;
}

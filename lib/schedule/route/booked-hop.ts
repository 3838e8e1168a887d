import { type Booking, dateOfBooking } from "@/lib/trip/booking";
import { distanceKm } from "@/lib/trip/basics/geo";
import { epochMs, localDate, minutesBetween, zonedAt, MINUTE_MS } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { bookedItem } from "./bookings";
import { chooseDeparture, type Wishes } from "./departure";
import type { RouteHop } from "./hops";
import type { Ticket } from "./tickets";
import { flightBetween } from "./ways/by-air";
import { chooseWay, feeder } from "./ways/choose-way";
import { spotAt } from "./ways/spots";
import { only, pointOf, type Spot, type Step } from "./ways/way";

/** A layover's flight whose other end is unknown is taken to cross a border, with the queues that go with it. */
const BORDER_MINUTES = { boarding: 180, alighting: 75 };

function stepOf({ kind, flightNumber }: Booking, from: Spot, to: Spot): Step {
  if (kind === "flight") return flightBetween(from, to, flightNumber ? 0 : undefined);
  return { ...chooseWay({ ...from, airports: [] }, { ...to, airports: [] }, "train").way.main, from, to };
}

/** A booked flight or train as an item. Where its ends are known, so is roughly how long it takes. */
export function bookedLeg(booking: Booking, fallbackZone: string, wishes?: Wishes): Item {
  const [from, to] = [booking.from && spotAt(booking.from), booking.to && spotAt(booking.to)];
  const step = from && to && stepOf(booking, from, to);
  const fromZone = from?.timeZone ?? fallbackZone;
  const departure = step && wishes && chooseDeparture(only(step), dateOfBooking(booking), wishes);
  return bookedItem(booking, {
    fromZone,
    toZone: to?.timeZone,
    minutes: step?.minutes,
    start: departure === undefined ? undefined : zonedAt(departure, fromZone),
  });
}

/** The hop with a ticket as its main step, and estimates for whatever the ticket leaves at either end. */
export function withTicket(hop: RouteHop, { segments }: Ticket, fallbackZone: string): RouteHop {
  const flies = segments.some((segment) => segment.kind === "flight");
  const main = hop.from && hop.to && chooseWay(hop.from, hop.to, flies ? "plane" : "train").way.main;
  const booked: Item[] = [];
  for (const [index, segment] of segments.entries()) {
    const from = segment.from ?? (index === 0 && main ? pointOf(main.from) : undefined);
    const to = segment.to ?? (index === segments.length - 1 && main ? pointOf(main.to) : undefined);
    const before = booked.at(-1);
    const notBefore = before ? epochMs(before.end) + 60 * MINUTE_MS : 0;
    const wishes = { part: hop.part, ideal: 10 * 60, notBefore };
    booked.push(bookedLeg({ ...segment, ...(from && { from }), ...(to && { to }) }, fallbackZone, wishes));
  }
  const [first, last] = [booked[0], booked.at(-1)];
  const known = hop.from ?? hop.to;
  if (!first || !last || !known) return hop;
  const [from, to] = [first.from ? spotAt(first.from) : known, last.to ? spotAt(last.to) : known];
  const isAbroad = hop.isLayover && !(first.from && last.to);
  const flight = { ...(isAbroad ? BORDER_MINUTES : flightBetween(from, to, 0)), ...hop.margin };
  const isDoor = (end: Spot | undefined, spot: Spot) => !end || distanceKm(end, spot) < 3;
  const step: Step = {
    mode: flies ? "plane" : "train",
    from,
    to,
    minutes: minutesBetween(first.start, last.end),
    boarding: first.kind === "flight" ? flight.boarding : isDoor(hop.from, from) ? 30 : 15,
    alighting: last.kind === "flight" ? flight.alighting : isDoor(hop.to, to) ? 20 : 10,
  };
  const before = hop.from && first.from ? feeder(hop.from, from, "towards") : [];
  const after = hop.to && last.to ? feeder(hop.to, to, "away") : [];
  return { ...hop, booked, rival: undefined, way: { before, main: step, after } };
}

export const bookedDate = ({ booked: [first] }: RouteHop) => first && localDate(first.start);

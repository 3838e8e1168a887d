import { airportAt } from "@/lib/atlas/find-airports";
import { type Booking, dateOfBooking } from "@/lib/trip/booking";
import {
  addMinutes,
  DAY_MINUTES,
  epochMs,
  localDate,
  minutesBetween,
  zonedTime,
  zoneOf,
} from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import type { Point } from "@/lib/trip/basics/values";
import { firstNightOf } from "./nights";
import { pointOf } from "./ways/way";

const BOOKED_SOURCE = "Your booking";

const MODES = ["train", "bus", "ferry", "taxi", "car"] as const;

/** The usual hour and length of whatever was booked with no time. */
const USUAL = {
  flight: { clock: "10:00", minutes: 180 },
  ground: { clock: "10:00", minutes: 60 },
  stay: { clock: "15:00", minutes: 20 * 60 },
  visit: { clock: "10:00", minutes: 120 },
  meal: { clock: "19:30", minutes: 90 },
  other: { clock: "10:00", minutes: 90 },
} as const;

/** A flight leaves from an airport and lands at one, even where the booking gives the centre of the town. */
export function atItsAirports(booking: Booking): Booking {
  if (booking.kind !== "flight") return booking;
  const { from, to } = booking;
  const located = (point: Point) => pointOf(airportAt(point) ?? point);
  return { ...booking, ...(from && { from: located(from) }), ...(to && { to: located(to) }) };
}

/** Good enough to put bookings in order, whichever of their times are known. */
export const instantOf = (booking: Booking) =>
  epochMs(booking.start ?? booking.end ?? zonedTime(dateOfBooking(booking), "12:00", "UTC"));

export const isEngagement = ({ kind, start, end }: Booking) =>
  (kind === "visit" || kind === "meal" || kind === "other") &&
  !(start && end && minutesBetween(start, end) >= DAY_MINUTES);

/** Whichever of a hotel's first night and its morning of leaving are known. */
export function nightsOf({ start, date, end }: Booking): { checkIn?: string; checkOut?: string } {
  // A calendar's all-day event starts at midnight on the day of checking in.
  const checkIn = start && !start.includes("T00:00") ? firstNightOf(start) : (start ?? date);
  return { ...(checkIn && { checkIn: localDate(checkIn) }), ...(end && { checkOut: localDate(end) }) };
}

const LEAST_SHARE_OF_FLIGHT = 0.75;

type Guesses = { fromZone: string; toZone?: string; minutes?: number; start?: string };

function startOf(booking: Booking, minutes: number, { fromZone, start }: Guesses): string {
  if (booking.start) return booking.start;
  const date = dateOfBooking(booking);
  if (!booking.end) return start ?? zonedTime(date, USUAL[booking.kind].clock, fromZone);
  const counted = addMinutes(booking.end, -minutes, fromZone);
  if (!booking.date || localDate(counted) === date) return counted;
  // Our estimate of its length gives way to the date that the traveller gave. Beyond a little, that date is the landing's.
  const onDate = zonedTime(date, localDate(counted) < date ? "00:30" : "23:30", fromZone);
  const lasts = minutesBetween(onDate, booking.end);
  return lasts > 0 && (booking.kind !== "flight" || lasts >= minutes * LEAST_SHARE_OF_FLIGHT)
    ? onDate
    : counted;
}

/** A booking as a fixed item, with the times that it lacks guessed and marked so. */
export function bookedItem(booking: Booking, guesses: Guesses): Item {
  const { date: _date, amends: _amends, endIsGuessed, ...given } = booking;
  const minutes = guesses.minutes ?? USUAL[booking.kind].minutes;
  const start = startOf(booking, minutes, guesses);
  const guessed = (["start", "end"] as const).filter(
    (time) => !booking[time] || (time === "end" && endIsGuessed),
  );
  const mode =
    booking.kind === "ground"
      ? MODES.find((word) => booking.title.toLowerCase().split(/\W+/).includes(word))
      : undefined;
  return {
    ...given,
    ...(mode && { mode }),
    start,
    end: booking.end ?? addMinutes(start, minutes, guesses.toZone ?? zoneOf(start)),
    basis: "booked",
    source: BOOKED_SOURCE,
    pinned: true,
    ...(guessed.length > 0 && { guessed }),
  };
}

import { type Booking, dateOfBooking, isJourney } from "@/lib/trip/booking";
import { findRepeated, hasSameEnds } from "@/lib/trip/brief-edits/bookings-with";
import { fold } from "@/lib/trip/basics/fold";
import { daysBetween, formatDate, localDate } from "@/lib/trip/basics/time";
import type { Point } from "@/lib/trip/basics/values";
import {
  CANCELLED,
  type ReservationDoubt,
  type ReservationDraft,
  type Reservation,
  type Site,
} from "../reservation";

const ofOrder = (bookings: Booking[], { kind, reference }: Pick<ReservationDraft, "kind" | "reference">) =>
  bookings.filter((known) => !!reference && known.reference === reference && known.kind === kind);

const nearestTo = (date: string, bookings: Booking[]) => {
  const daysOff = (known: Booking) => Math.abs(daysBetween(dateOfBooking(known), date));
  return bookings.toSorted((a, b) => daysOff(a) - daysOff(b))[0];
};

const siteAt = (point: Point | undefined): Site | undefined =>
  point && { name: point.name, iata: point.iata, coordinates: { lat: point.lat, lon: point.lon } };

const isNotice = ({ isChange, refused }: Reservation) => isChange === true || refused === CANCELLED;

/** A notice of a change often gives only a reference and the new times, and the trip knows the rest. */
export function withKnownPlaces(reservation: Reservation, bookings: Booking[]): Reservation {
  const { source, start, from, to, number, doubts = [] } = reservation;
  if (source !== "words" || !isNotice(reservation) || !start) return reservation;
  const order = ofOrder(bookings, reservation);
  const known =
    order.find(({ flightNumber }) => number && flightNumber === number) ?? nearestTo(start.date, order);
  if (!known) return reservation;
  if (isJourney(known))
    return from && to ? reservation : { ...reservation, from: siteAt(known.from), to: siteAt(known.to) };
  if (order.length > 1) return reservation;
  const place = { ...siteAt(known.place), ...(known.address && { address: known.address.split(",") }) };
  return {
    ...reservation,
    title: known.title,
    place: reservation.place?.written ? reservation.place : { ...reservation.place, ...place },
    doubts: doubts.filter(({ about }) => about !== "The name"),
  };
}

/** The booking of the trip that a file changes or cancels, though its day may be another. */
export function bookingChanged(
  draft: ReservationDraft,
  reservation: Reservation,
  bookings: Booking[],
): Booking | undefined {
  const date = dateOfBooking(draft);
  const order = ofOrder(bookings, draft);
  const overlaps = (known: Booking) =>
    dateOfBooking(known) < localDate(draft.end ?? date) && date < localDate(known.end ?? date);
  if (!isNotice(reservation))
    return draft.kind === "stay" && reservation.source === "words" ? order.find(overlaps) : undefined;
  const alike = order.filter((known) =>
    isJourney(known)
      ? hasSameEnds(known, draft)
      : order.length === 1 || fold(known.title) === fold(draft.title),
  );
  // A cancellation must match the date and time, so that cancelling an old flight spares its replacement.
  return nearestTo(
    date,
    reservation.refused
      ? alike.filter(
          (known) =>
            dateOfBooking(known) === date && (!known.start || !draft.start || known.start === draft.start),
        )
      : alike,
  );
}

/** Warns of a similar booking in the same order, since a file may not show if this is a second ticket or a new date. */
export function doubtOfSecondTicket(booking: Booking, bookings: Booking[]): ReservationDoubt[] {
  if (findRepeated(bookings, booking) || booking.kind === "flight") return [];
  const other = ofOrder(bookings, booking).find(
    (known) => hasSameEnds(known, booking) || known.title === booking.title,
  );
  const reason =
    other &&
    `The trip has the same in this order on ${formatDate(dateOfBooking(other))}. If this replaces it, remove that one.`;
  return reason ? [{ about: "The date", reason }] : [];
}

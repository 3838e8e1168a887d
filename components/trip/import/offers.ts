import { type Booking, dateOfBooking } from "@/lib/trip/booking";
import { bookingsWith, findRepeated, isCalledOff } from "@/lib/trip/brief-edits/bookings-with";
import { isWithinKm } from "@/lib/trip/basics/geo";
import type { ImportReading, SavedPlace } from "@/lib/trip/facts/import-reading";
import type { State } from "@/lib/trip/state";
import { daysBetween, localDate } from "@/lib/trip/basics/time";

/** Further than this from the trip, a booking or a place is probably another trip's. */
const NEAR = { days: 3, km: 120 };

export function isOutsideDates(booking: Booking, { trip }: State): boolean {
  const [first, last, day] = [trip?.items[0]?.start, trip?.items.at(-1)?.end, dateOfBooking(booking)];
  return (
    !!first &&
    !!last &&
    Math.max(daysBetween(day, localDate(first)), daysBetween(localDate(last), day)) > NEAR.days
  );
}

export const isFarFromStops = ({ lat, lon }: SavedPlace, { brief }: State) =>
  lat !== undefined &&
  lon !== undefined &&
  !!brief?.stops.length &&
  !brief.stops.some(({ place }) => isWithinKm(place, { lat, lon }, NEAR.km));

/** What several files come to together, for this trip. */
export function offersOf(readings: ImportReading[], { brief, trip }: State) {
  const cancelled = readings.flatMap((reading) => reading.cancelled ?? []);
  const all = readings.flatMap(({ bookings }) => bookings);
  // Of two files about one booking, the second adds to the first.
  const toAdd = bookingsWith(undefined, all).filter((booking) => !isCalledOff(booking, cancelled));
  const toRemove = (trip && brief?.bookings?.filter((booking) => isCalledOff(booking, cancelled))) ?? [];
  const offered = cancelled.filter((off) => findRepeated(toRemove, off)).map(({ title }) => title);
  const unread = readings.flatMap((reading) => reading.unread);
  const standsFor = (id: string) =>
    all.flatMap((booking) => (booking.id === id ? (findRepeated(toAdd, booking) ?? []) : []))[0];
  const places = readings.flatMap((reading) => reading.places ?? []);
  return {
    toAdd,
    toRemove,
    places: places.filter(({ name }, index) => places.findIndex((other) => other.name === name) === index),
    doubtsOf: (booking: Booking) =>
      unread.filter(({ bookingId }) => bookingId && standsFor(bookingId) === booking),
    leftOut: unread.filter(({ what, bookingId }) => !bookingId && !offered.includes(what)),
  };
}

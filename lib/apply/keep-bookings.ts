import { nearestStop } from "@/lib/schedule/route/stops";
import { type Booking, isJourney } from "@/lib/trip/booking";
import { withFaresKept } from "@/lib/trip/brief-edits/bookings-with";
import type { Brief } from "@/lib/trip/brief";
import type { Item, Trip } from "@/lib/trip/trip";
import type { Point } from "@/lib/trip/basics/values";

/** Whether a point was at one of the trip's stops, and is now at none of them, nor at home. */
function isLeft(point: Point | undefined, before: Brief, { stops, origin }: Brief): boolean {
  const kept = [...stops, ...(origin ? [{ place: origin }] : [])];
  return !!point && !!nearestStop(before.stops, point) && !nearestStop(kept, point);
}

/** Whether something is at, or leads to or from, a stop that the trip no longer has. */
export const isStranded = ({ from, to, place }: Item, before: Brief, after: Brief) =>
  [from, to, place].some((point) => isLeft(point, before, after));

/** A ticket given without its ends is taken to serve the stops. It must not follow them to another city. */
function withItsEnds(booking: Booking, before: Brief, after: Brief, trip?: Trip): Booking {
  const item = trip?.items.find(({ id }) => id === booking.id);
  if (!item || !isJourney(booking) || (booking.from && booking.to)) return booking;
  const { from, to } = item;
  return isStranded(item, before, after) ? { ...(from && { from }), ...(to && { to }), ...booking } : booking;
}

/** The new brief, with what its bookings would otherwise lose by the change. */
export function keepBookings(before: Brief | undefined, after: Brief, trip?: Trip): Brief {
  if (!before?.bookings || !after.bookings) return after;
  const bookings = withFaresKept(before.bookings, after.bookings).map((booking) =>
    before.stops === after.stops ? booking : withItsEnds(booking, before, after, trip),
  );
  return bookings.every((booking, at) => booking === after.bookings?.[at]) ? after : { ...after, bookings };
}

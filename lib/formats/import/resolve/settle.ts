import { createHash } from "node:crypto";
import { type Booking, bookingSchema, dateOfBooking } from "@/lib/trip/booking";
import { fold } from "@/lib/trip/fold";
import { unusedId } from "@/lib/trip/items";
import { roundMoney } from "@/lib/trip/money";
import { epochMs } from "@/lib/trip/time";
import type { TripSojourn } from "@/lib/trip/trip";
import { giveWay } from "../give-way";
import { CANCELLED, checkCount, type Draft, type Found, type Reservation, type Unread } from "../reservation";
import { joinStays } from "../calendar/stays";
import { draftBookings } from "./to-bookings";

/** `cancelled` holds what the file calls off, so that it can be taken out of the trip. */
export type Reading = { bookings: Booking[]; unread: Unread[]; cancelled?: Booking[] };

/** Made of what stays the same when a booking is changed or sent again, so that a second import amends it. */
function idOf(draft: Draft, { uid }: Reservation): string {
  const { kind, reference, from, to, title } = draft;
  const ends = [from, to].map((point) => point?.iata ?? fold(point?.name ?? ""));
  // One order may hold several outings or hotels, and a journey's rides share one event.
  const which = from && to ? ends : uid && !reference ? [] : [fold(title)];
  const identity = reference ?? uid ?? [fold(title), dateOfBooking(draft)];
  return `import-${createHash("sha256")
    .update(JSON.stringify([kind, identity, which]))
    .digest("hex")
    .slice(0, 16)}`;
}

/** Each passenger has a reservation of their own, and an email often attaches its booking as a calendar too. */
function isSame(one: Draft, other: Draft, acrossFormats: boolean): boolean {
  const sameStart = one.start && other.start && epochMs(one.start) === epochMs(other.start);
  const sameDate = dateOfBooking(one) === dateOfBooking(other);
  if (acrossFormats) {
    // An event whose words say nothing of its kind is read as a visit.
    const mayBeOne = one.kind === other.kind || one.kind === "visit" || other.kind === "visit";
    return (mayBeOne && Boolean(sameStart)) || (sameDate && one.kind === "stay" && other.kind === "stay");
  }
  const sameTimes = one.start ? sameStart : !other.start && sameDate;
  return (
    Boolean(sameTimes) &&
    one.title === other.title &&
    (one.kind !== "stay" || one.reference === other.reference)
  );
}

function faultIn(draft: Draft): string | undefined {
  const { start, end, date } = draft;
  if (!start && !end && !date) return "It has no valid date. A date must be written as 2027-05-14 is.";
  if (start && end && epochMs(end) < epochMs(start)) return "It ends before it starts.";
  if (JSON.stringify(draft).includes("\uFFFD"))
    return "Some of its letters are damaged. Save the file again as UTF-8.";
  return undefined;
}

/** Turns what a file says into bookings, each once, and names whatever is left out or left open. */
export async function settle(found: Found, sojourns: TripSojourn[]): Promise<Reading> {
  checkCount(found.reservations.length);
  const kept: { booking: Booking; fromCalendar: boolean }[] = [];
  const unread = [...found.unread];
  const pricesSeen = new Set<string>();
  const calledOff = new Map<string, Booking>();
  const drafted = [];
  for (const reservation of joinStays(found.reservations)) {
    await giveWay();
    drafted.push({ reservation, ...draftBookings(reservation, sojourns) });
  }
  // A forwarded thread may hold both a confirmation and its cancellation.
  const seatOf = (draft: Draft, reservation: Reservation) =>
    [idOf(draft, reservation), draft.start, ...reservation.people].join();
  const cancelled = new Set(
    drafted
      .filter(({ reservation }) => reservation.refused === CANCELLED)
      .flatMap(({ reservation, drafts }) => drafts.map((draft) => seatOf(draft, reservation))),
  );

  for (const { reservation, drafts, title, doubts } of drafted) {
    await giveWay();
    const before = kept.length;
    for (const draft of drafts) {
      const id = idOf(draft, reservation);
      const fault = reservation.refused ?? faultIn(draft);
      const booking = bookingSchema.safeParse({
        ...draft,
        amends: true,
        id: unusedId(id, new Set(kept.map((each) => each.booking.id))),
      }).data;
      if (fault || !booking) unread.push({ what: title, reason: fault ?? "Its details are not valid." });
      if (fault === CANCELLED && booking) calledOff.set(id, { ...booking, id });
      if (fault || !booking || cancelled.has(seatOf(draft, reservation))) continue;

      // A reservation's total is repeated on each of its legs.
      const priceKey = JSON.stringify([draft.reference ?? id, draft.price]);
      if (pricesSeen.has(priceKey)) delete booking.price;
      pricesSeen.add(priceKey);

      const fromCalendar = reservation.fromCalendar === true;
      const twin = kept.find((each) =>
        isSame(each.booking, booking, each.fromCalendar !== fromCalendar),
      )?.booking;
      if (!twin) kept.push({ booking, fromCalendar });
      else if (twin.price && twin.price.currency === booking.price?.currency)
        twin.price = roundMoney({ ...twin.price, amount: twin.price.amount + booking.price.amount });
    }
    if (kept.length > before)
      unread.push(...doubts.map(({ about, reason }) => ({ what: `${about} of ${title}`, reason })));
    checkCount(kept.length);
  }
  // A flight stands while any of its passengers still travels.
  for (const { booking } of kept) calledOff.delete(booking.id);
  return {
    ...(calledOff.size > 0 && { cancelled: [...calledOff.values()] }),
    bookings: kept.map(({ booking }) => booking),
    unread: [...new Map(unread.map((each) => [each.what + each.reason, each])).values()],
  };
}

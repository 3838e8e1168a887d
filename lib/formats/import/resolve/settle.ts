import { createHash } from "node:crypto";
import { type Booking, bookingSchema, dateOfBooking } from "@/lib/trip/booking";
import { fold } from "@/lib/trip/basics/fold";
import { unusedId } from "@/lib/trip/items";
import { roundMoney } from "@/lib/trip/basics/money";
import type { ImportReading } from "@/lib/trip/facts/import-reading";
import { epochMs } from "@/lib/trip/basics/time";
import { giveWay } from "../give-way";
import {
  CANCELLED,
  checkCount,
  type ImportContext,
  type ReservationDraft,
  type Found,
  type Reservation,
} from "../reservation";
import { joinHires, joinStays } from "../calendar/two-ends";
import { bookingChanged, doubtOfSecondTicket, withKnownPlaces } from "./known-bookings";
import { draftBookings } from "./to-bookings";

/** An id from the fields that stay the same when a booking is changed or resent, so that a second import amends it. */
function idOf(draft: ReservationDraft, { uid, source }: Reservation): string {
  const { kind, reference, from, to, title } = draft;
  const ends = [from, to].map((point) => point?.iata ?? fold(point?.name ?? ""));
  // One order may hold several outings or hotels, and a journey's rides share one event.
  const which = from && to ? ends : uid && !reference ? [] : [fold(title)];
  // An order may also hold the same ride or show on several days, so the event's id or its date is included.
  const ticket =
    kind === "flight" || kind === "stay" || source === "markup" ? undefined : (uid ?? dateOfBooking(draft));
  const order = reference && ticket ? [reference, ticket] : reference;
  const identity = order ?? uid ?? [fold(title), dateOfBooking(draft)];
  return `import-${createHash("sha256")
    .update(JSON.stringify([kind, identity, which]))
    .digest("hex")
    .slice(0, 16)}`;
}

/** Finds duplicates: files repeat a booking for each passenger, and emails often attach it as a calendar too. */
function isSame(one: ReservationDraft, other: ReservationDraft, acrossFormats: boolean): boolean {
  const sameStart = one.start && other.start && epochMs(one.start) === epochMs(other.start);
  const sameDate = dateOfBooking(one) === dateOfBooking(other);
  if (acrossFormats) {
    // An event whose words say nothing of its kind is read as a visit.
    const mayBeOne = one.kind === other.kind || one.kind === "visit" || other.kind === "visit";
    const isOneFlight =
      !!one.flightNumber && one.flightNumber === other.flightNumber && one.from?.iata === other.from?.iata;
    const isOneStay = one.kind === "stay" && other.kind === "stay";
    return (mayBeOne && Boolean(sameStart)) || (sameDate && (isOneStay || isOneFlight));
  }
  const sameTimes = one.start ? sameStart : !other.start && sameDate;
  return (
    Boolean(sameTimes) &&
    one.title === other.title &&
    (one.kind !== "stay" || one.reference === other.reference)
  );
}

function faultIn(draft: ReservationDraft): string | undefined {
  const { start, end, date } = draft;
  if (!start && !end && !date) return "It has no valid date. A date must be written as 2027-05-14 is.";
  if (start && end && epochMs(end) < epochMs(start)) return "It ends before it starts.";
  if (JSON.stringify(draft).includes("\uFFFD"))
    return "Some of its letters are damaged. Save the file again as UTF-8.";
  return undefined;
}

/** Two parts of one file, such as its markup and its words, each know some of a booking's details. */
function addDetails(twin: Booking, other: Booking, isAnotherPassenger: boolean): void {
  if (twin.price && isAnotherPassenger && twin.price.currency === other.price?.currency)
    twin.price = roundMoney({ ...twin.price, amount: twin.price.amount + other.price.amount });
  if (twin.seat && other.seat && twin.seat !== other.seat && /^\w+$/.test(other.seat))
    twin.seat = [...new Set([...twin.seat.split(", "), other.seat])].join(", ").slice(0, 200);
  for (const field of ["reference", "address", "phone", "seat", "notes"] as const) {
    if (!twin[field] && other[field]) twin[field] = other[field];
  }
}

const SURETY = { markup: 0, calendar: 1, words: 2 };
const doubtOf = ({ source = "words", doubts = [] }: Reservation) =>
  SURETY[source] + Number(source === "words" && doubts.length > 0);

/** Turns what a file says into bookings, each once, and names whatever is left out or left open. */
export async function settle(found: Found, context: ImportContext): Promise<ImportReading> {
  checkCount(found.reservations.length);
  const kept: { booking: Booking; source: Reservation["source"]; position: number }[] = [];
  const unread = [...found.unread];
  const pricesSeen = new Set<string>();
  const calledOff = new Map(
    context.bookings
      .filter(({ reference = "" }) => found.callsOff?.includes(reference))
      .map((booking) => [booking.id, booking]),
  );
  if (calledOff.size === 0 && found.callsOff?.length)
    unread.push({ what: "A cancellation", reason: "No booking of this trip has its reference." });
  const drafted = [];
  for (const given of joinHires(joinStays(found.reservations))) {
    await giveWay();
    const reservation = withKnownPlaces(given, context.bookings);
    drafted.push({ reservation, position: drafted.length, ...draftBookings(reservation, context.sojourns) });
  }
  // A forwarded thread may hold both a confirmation and its cancellation.
  const seatOf = (draft: ReservationDraft, reservation: Reservation) =>
    [idOf(draft, reservation), draft.start, ...reservation.people].join();
  const cancelled = new Set(
    drafted
      .filter(({ reservation }) => reservation.refused === CANCELLED)
      .flatMap(({ reservation, drafts }) => drafts.map((draft) => seatOf(draft, reservation))),
  );

  // The most reliable source goes first, so that its version is kept when two describe one booking.
  for (const { reservation, drafts, title, doubts, position } of drafted.toSorted(
    (a, b) => doubtOf(a.reservation) - doubtOf(b.reservation),
  )) {
    await giveWay();
    const { source } = reservation;
    const isOutranked =
      doubtOf(reservation) > SURETY.words && drafted.some((other) => other.reservation.source !== "words");
    const before = kept.length;
    let isUnmatched = true;
    for (const draft of drafts) {
      const taken = new Set(kept.map((each) => each.booking.id));
      const known = bookingChanged(
        draft,
        reservation,
        context.bookings.filter((each) => !taken.has(each.id)),
      );
      const id = known?.id ?? idOf(draft, reservation);
      if (context.bookings.some((each) => each.id === id)) isUnmatched = false;
      const fault = reservation.refused ?? faultIn(draft);
      const booking = bookingSchema.safeParse({ ...draft, amends: true, id: unusedId(id, taken) }).data;
      if ((fault || !booking) && !isOutranked)
        unread.push({ what: known?.title ?? title, reason: fault ?? "Its details are not valid." });
      if (fault === CANCELLED && booking && !isOutranked) calledOff.set(id, known ?? { ...booking, id });
      if (fault || !booking || cancelled.has(seatOf(draft, reservation))) continue;

      // A reservation's total is repeated on each of its legs.
      const priceKey = JSON.stringify([draft.reference ?? id, draft.price]);
      if (pricesSeen.has(priceKey)) delete booking.price;
      pricesSeen.add(priceKey);

      const twin = kept.find((each) =>
        isSame(each.booking, booking, each.source !== source || source === "words"),
      );
      if (twin) addDetails(twin.booking, booking, source === "markup");
      else if (!isOutranked) kept.push({ booking, source, position: position });
      if (!twin && !known) doubts.push(...doubtOfSecondTicket(booking, context.bookings));
    }
    const bookingId = kept[before]?.booking.id;
    // A cancellation that matches no booking of the trip may have been misread.
    if (reservation.refused === CANCELLED && isUnmatched && source === "words" && !isOutranked)
      unread.push(
        ...(reservation.doubts ?? []).map(({ about, reason }) => ({ what: `${about} of ${title}`, reason })),
      );
    if (bookingId)
      unread.push(
        ...doubts.map(({ about, reason }) => ({ what: `${about} of ${title}`, reason, bookingId })),
      );
    checkCount(kept.length);
  }
  // A flight stands while any of its passengers still travels.
  for (const { booking } of kept) calledOff.delete(booking.id);
  return {
    ...(calledOff.size > 0 && { cancelled: [...calledOff.values()] }),
    ...(!!found.places?.length && { places: found.places }),
    bookings: kept.toSorted((a, b) => a.position - b.position).map(({ booking }) => booking),
    unread: [...new Map(unread.map((each) => [each.what + each.reason + each.bookingId, each])).values()],
  };
}

import { type Booking, isJourney, USUAL_CHECK_OUT } from "@/lib/trip/booking";
import { localClock, localDate, minutesBetween, zonedTime, zoneOf } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import type { Point } from "@/lib/trip/basics/values";

/** One end of a booking, as it is printed on the ticket: by the clocks of that place. */
export type DraftEnd = { point?: Point; zone?: string; date?: string; clock?: string };

export type BookingDraft = Pick<
  Booking,
  "id" | "kind" | "flightNumber" | "price" | "reference" | "address" | "phone" | "seat" | "notes" | "links"
> & {
  title?: string;
  start: DraftEnd;
  end: DraftEnd;
};

function detailsOf({
  title,
  flightNumber,
  price,
  reference,
  address,
  phone,
  seat,
  notes,
  links,
}: Booking | Item) {
  return { title, flightNumber, price, reference, address, phone, seat, notes, links };
}

/** Of a booking that is not in the trip yet. */
export function draftOfBooking(booking: Booking): BookingDraft {
  const { id, kind, start, end, date, from, to, place } = booking;
  const known = start ?? (isJourney(booking) ? undefined : end);
  return {
    id,
    kind,
    ...detailsOf(booking),
    start: {
      point: from ?? place,
      zone: known && zoneOf(known),
      date: start ? localDate(start) : date,
      clock: start && localClock(start),
    },
    end: {
      point: to,
      zone: end && zoneOf(end),
      date: end && localDate(end),
      clock: end && !booking.endIsGuessed ? localClock(end) : undefined,
    },
  };
}

/** An estimate gives its places and dates. Its title, price and times were never real, so they start empty. */
export function draftOf(item: Item, id: string, booking?: Booking): BookingDraft {
  const endOf = (end: "start" | "end", point: Point | undefined): DraftEnd => {
    const invented = item.basis === "estimate" || item.guessed?.includes(end);
    return {
      point: point ?? item.place,
      zone: zoneOf(item[end]),
      date: localDate(item[end]),
      clock: invented ? undefined : localClock(item[end]),
    };
  };
  const { kind } = booking ?? item;
  return {
    id,
    kind,
    start: endOf("start", item.from),
    end: endOf("end", item.to),
    ...(item.basis === "booked" && detailsOf(booking ?? item)),
  };
}

const timeOf = ({ date, clock, zone }: DraftEnd) =>
  date && clock && zone ? zonedTime(date, clock, zone) : undefined;

/** The two ends as instants. Anything but a leg ends in the zone where it starts. */
export function timesOf({ kind, start, end }: BookingDraft) {
  const times = {
    start: timeOf(start),
    end: timeOf(isJourney({ kind }) ? end : { ...end, zone: start.zone }),
  };
  return { ...times, minutes: times.start && times.end ? minutesBetween(times.start, times.end) : undefined };
}

/** The server works the offset out, since this browser may know other rules for the zone. */
const withoutOffset = (time: string) => `${localDate(time)}T${localClock(time)}[${zoneOf(time)}]`;

export function bookingOf(draft: BookingDraft): Booking {
  const {
    id,
    kind,
    price,
    links,
    start: { point: from },
    end: { point: to },
  } = draft;
  // A stay needs its day of leaving, which only `end` can hold.
  const endIsGuessed = kind === "stay" && !draft.end.clock;
  const { start, end, minutes } = timesOf(
    endIsGuessed ? { ...draft, end: { ...draft.end, clock: USUAL_CHECK_OUT } } : draft,
  );
  if (draft.start.clock && !start) throw new Error("Choose where it is, so that its time has a zone.");
  const [first, last] = [draft.start.date, draft.end.date];
  const hasNoNight = !start && kind === "stay" && first && last && last <= first;
  if (hasNoNight || (minutes !== undefined && minutes <= 0)) {
    throw new Error(
      isJourney({ kind })
        ? "That arrives before it leaves. If it travels overnight, change the date of arrival."
        : "That ends before it starts. Check the dates and times.",
    );
  }
  const flightNumber =
    (kind === "flight" && draft.flightNumber?.replaceAll(/\s/g, "").toUpperCase()) || undefined;
  const route = `${flightNumber ?? (kind === "flight" ? "Flight" : "Travel")} to ${to?.iata ?? to?.name}`;
  const title = draft.title?.trim() || route;
  return {
    id,
    kind,
    title,
    start: start && withoutOffset(start),
    end: end && withoutOffset(end),
    ...(endIsGuessed && end && { endIsGuessed }),
    flightNumber,
    price,
    links,
    reference: draft.reference?.trim() || undefined,
    phone: draft.phone?.trim() || undefined,
    seat: draft.seat?.trim() || undefined,
    notes: draft.notes?.trim() || undefined,
    address: (!isJourney({ kind }) && draft.address?.trim()) || undefined,
    date: start ? undefined : draft.start.date,
    // A place's name shows on a shared page, so it never takes the title, which may name a person.
    ...(isJourney({ kind }) ? { from, to } : { place: from }),
  };
}

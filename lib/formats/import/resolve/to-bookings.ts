import { isJourney } from "@/lib/trip/booking";
import { datesBetween, daysBetween, localClock, localDate, zonedTime, zoneOf } from "@/lib/trip/basics/time";
import type { TripSojourn } from "@/lib/trip/trip";
import { LONGEST_ADDRESS } from "@/lib/trip/basics/address";
import { chooseOne, type Surroundings, weighByClock, weighByTrip } from "./choose-ends";
import { draftJourney } from "./draft-journey";
import { candidatesFor } from "./locate";
import { asExported } from "../calendar/own-event";
import { linksOf, withoutPrivate, withoutPrivateName } from "./privacy";
import type { ReservationDraft, Drafted, Reservation } from "../reservation";
import { timesOf } from "./times";

const MOST_EVENT_DAYS = 14;

/** Splits an event of several days, such as a conference, into one booking a day, so that its nights stay free. */
function byDay(whole: ReservationDraft): ReservationDraft[] | undefined {
  const { kind, start, end, price } = whole;
  if (kind !== "visit" || !start || !end || localClock(end) <= localClock(start)) return undefined;
  const days = daysBetween(localDate(start), localDate(end)) + 1;
  if (days < 2 || days > MOST_EVENT_DAYS) return undefined;
  return datesBetween(localDate(start), localDate(end)).map((date, day) => ({
    ...whole,
    start: zonedTime(date, localClock(start), zoneOf(start)),
    end: zonedTime(date, localClock(end), zoneOf(end)),
    price: day === 0 ? price : undefined,
  }));
}

function draftAtPlace(
  reservation: Reservation,
  common: Omit<ReservationDraft, "title">,
  { zone: trip, stops }: Surroundings,
): Drafted {
  const site = withoutPrivateName(reservation.place, reservation);
  const candidates = weighByClock(weighByTrip(candidatesFor(site, "venue"), stops), reservation.start);
  const found = chooseOne(candidates);
  // If the place is ambiguous and the trip gives no zone, the likeliest candidate's zone is used, with a doubt.
  const zones = { start: found?.zone, end: found?.zone, trip: trip ?? candidates[0]?.zone };
  const { doubts, ...times } = timesOf(reservation, zones);
  const isStay = reservation.kind === "stay";
  if (isStay && !found) {
    const reason =
      "The file names no known town, so it is taken to be wherever the trip spends those nights.";
    doubts.push({ about: "The place", reason });
  }
  const title = withoutPrivate(reservation.title ?? "", reservation) || site?.name || "Booking";
  // A town's centre is kept for a stay, to match it to a stop. For a meal or a visit it would give false walking times.
  const place = found && (found.exact || isStay) ? found.point : undefined;
  // The reference is not removed from the address, since a short one may match the house number or the postcode.
  const address = withoutPrivate(
    site?.written ?? "",
    { ...reservation, reference: undefined },
    LONGEST_ADDRESS,
  );
  const whole = { ...common, ...times, title, place, ...(address && { address }) };
  const days = reservation.exported ? undefined : byDay(whole);
  if (days)
    doubts.push({ about: "The hours", reason: "It lasts several days, and each is given the same hours." });
  return { drafts: days ?? [whole], title, doubts };
}

/** The zone that the trip is in on a date, unless it moves to another on that day. */
function zoneOn(sojourns: TripSojourn[], date = ""): string | undefined {
  const present = sojourns.filter(
    ({ arrive, leave }) => localDate(arrive) <= date && date <= localDate(leave),
  );
  const [zone, other] = new Set(present.map(({ place }) => place.timeZone));
  return other ? undefined : zone;
}

export function draftBookings(reservation: Reservation, sojourns: TripSojourn[]): Drafted {
  const { kind, reference, price, phone, seat, notes, exported } = reservation;
  const links = linksOf(reservation);
  const common = {
    kind,
    reference,
    price,
    phone,
    seat: seat?.slice(0, 200),
    notes,
    links: links.length > 0 ? links : undefined,
  };
  const draft = isJourney(reservation) ? draftJourney : draftAtPlace;
  const { drafts, title, doubts } = draft(reservation, common, {
    zone: zoneOn(sojourns, (reservation.start ?? reservation.end)?.date),
    stops: sojourns.map(({ place }) => place),
  });
  return {
    drafts: drafts.map((each) =>
      exported ? asExported(each, exported) : { ...each, title: withoutPrivate(each.title, reservation) },
    ),
    title: withoutPrivate(title, reservation),
    doubts: [...(reservation.doubts ?? []), ...doubts],
  };
}

import { findAirport } from "@/lib/atlas/airports";
import { findPlaces, nearestCity } from "@/lib/atlas/find-places";
import { instantOf } from "@/lib/schedule/route/bookings";
import { type Booking, dateOfBooking, isImported, isJourney } from "@/lib/trip/booking";
import type { Brief } from "@/lib/trip/brief";
import { changeBrief } from "@/lib/trip/brief-edits/change-brief";
import { isWithinKm } from "@/lib/trip/basics/geo";
import { daysBetween, epochMs, localDate, zoneOf } from "@/lib/trip/basics/time";
import type { Place, Point } from "@/lib/trip/basics/values";

/** As far as a town lies from the airport that serves it. */
const SERVED_KM = 120;
const ONE_TOWN_KM = 40;
/** A shorter wait between two legs is a connection. */
const LONGEST_CONNECTION_MS = 14 * 3_600_000;

type Call = { place: Place; from: string; isStay?: boolean };

function townAt(point: Point | undefined): Place | undefined {
  const served = findPlaces(findAirport(point?.iata ?? "")?.city ?? "").find(
    ({ place }) => point && isWithinKm(place, point, SERVED_KM),
  );
  return served?.place ?? (point && nearestCity(point));
}

/** A table or a ticket has no point on the map, but its address names a town in its zone. */
function townOf({ place, address = "", start }: Booking): Place | undefined {
  const named = address
    .split(/[,\d]+/)
    .toReversed()
    .flatMap((part) => findPlaces(part.trim()));
  return (
    townAt(place) ??
    named.find((match) => match.kind === "city" && start && match.place.timeZone === zoneOf(start))?.place
  );
}

/** A trip that begins from its confirmations goes where they go, on their dates. What the traveller has said stands. */
export function aroundBookings(brief: Brief): Brief {
  const bookings = (brief.bookings ?? []).toSorted(
    (a, b) =>
      dateOfBooking(a).localeCompare(dateOfBooking(b)) ||
      Number(isJourney(b)) - Number(isJourney(a)) ||
      instantOf(a) - instantOf(b),
  );
  const [first] = bookings;
  if (brief.stops.length > 0 || !first || !bookings.some(isImported)) return brief;

  const legs = bookings.filter(isJourney);
  const home = brief.origin ?? (isJourney(first) ? townAt(first.from) : undefined);
  const calls: Call[] = [];
  let checksOut: string | undefined;
  let leaves: string | undefined;
  for (const booking of bookings) {
    const [last, date] = [calls.at(-1), dateOfBooking(booking)];
    if (isJourney(booking)) {
      const [place, next] = [townAt(booking.to), legs[legs.indexOf(booking) + 1]];
      const isHome = place && home && isWithinKm(place, home, ONE_TOWN_KM);
      const goesBack = next?.to && booking.from && isWithinKm(next.to, booking.from, ONE_TOWN_KM);
      const connects =
        next?.start &&
        booking.end &&
        !goesBack &&
        epochMs(next.start) - epochMs(booking.end) < LONGEST_CONNECTION_MS;
      if (place && !isHome && !connects) {
        calls.push({ place, from: localDate(booking.end ?? date) });
        [checksOut, leaves] = [undefined, undefined];
      } else if (last) leaves ??= date;
    } else if (booking.kind === "stay" || !last) {
      const place = townOf(booking);
      if (!place) continue;
      const isStay = booking.kind === "stay";
      // The stop is where they sleep, and not the town of the airport.
      if (
        last &&
        !last.isStay &&
        daysBetween(last.from, date) < 1 &&
        isWithinKm(last.place, place, SERVED_KM)
      )
        Object.assign(last, { place, isStay });
      else if (!last || !isWithinKm(last.place, place, ONE_TOWN_KM))
        calls.push({ place, from: date, isStay });
      if (isStay && booking.end) checksOut = localDate(booking.end);
    }
  }
  if (calls.length === 0) return brief;
  leaves ??= checksOut;
  const stops = calls.map(({ place, from }, index) => {
    const until = calls[index + 1]?.from ?? leaves;
    return { place, ...(until && calls.length > 1 && { nights: Math.max(0, daysBetween(from, until)) }) };
  });
  return changeBrief(brief, {
    origin: home,
    stops,
    departDate: brief.departDate ?? dateOfBooking(first),
    returnDate: brief.returnDate ?? leaves,
  });
}

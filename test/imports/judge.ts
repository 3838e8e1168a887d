import { findPlaces } from "@/lib/atlas/find-places";
import { resolvePlace } from "@/lib/atlas/resolve-place";
import { readBookings } from "@/lib/formats/import/read-file";
import { contextOf } from "@/lib/formats/import/reservation";
import { CANCELLED, UnreadableFile } from "@/lib/formats/import/reservation";
import type { Booking } from "@/lib/trip/booking";
import { fold } from "@/lib/trip/basics/fold";
import { distanceKm } from "@/lib/trip/basics/geo";
import type { ImportReading } from "@/lib/trip/facts/import-reading";
import { zonedTime } from "@/lib/trip/basics/time";
import type { TripSojourn } from "@/lib/trip/trip";
import type { Point } from "@/lib/trip/basics/values";

/**
 * Times are local, with or without a clock. An end is an airport's code or a town. A kind is a booking's own, or one
 * of `FINER_KINDS`.
 */
export type Expected = Partial<
  Record<
    "kind" | "start" | "end" | "from" | "to" | "title" | "flightNumber" | "address" | "seat" | "phone",
    string
  >
> & {
  reference?: string | string[];
};
export type Case = {
  expect: Expected[];
  cancelled?: boolean;
  trip?: { place: string; from: string; to: string };
};

export const TODAY = "2027-01-03";
const SAME_TOWN_KM = 60;
const NEAR_THE_TRIP_KM = 200;

/** A booking tells these apart only by its title. */
const FINER_KINDS: Record<string, [Booking["kind"], RegExp]> = {
  train: ["ground", /^Train\b/],
  bus: ["ground", /^Bus\b/],
  ferry: ["ground", /^Ferry\b/],
  car: ["other", /^(?!Parking$)/],
  activity: ["visit", /^/],
};

function isOfKind(booking: Booking, wanted: string): boolean {
  const [kind, title] = FINER_KINDS[wanted] ?? [wanted, /^/];
  return booking.kind === kind && title.test(booking.title);
}

function placeOf(name: string) {
  const choice = resolvePlace(name);
  return choice.kind === "found" ? choice.place : undefined;
}

/** A label's town is the best known of its name, or a namesake near the trip. Where the atlas lacks it, the name must do. */
function isAt(point: Point | undefined, name: string, { trip }: Case): boolean {
  if (!point || /^[A-Z]{3}$/.test(name)) return point?.iata === name;
  const [place, stop] = [placeOf(name), trip && placeOf(trip.place)];
  if (!place || (trip && !stop)) return holds(point.name, name.split(",")[0] ?? "");
  const nearby = findPlaces(name).find((match) => stop && distanceKm(stop, match.place) < NEAR_THE_TRIP_KM);
  const isFar = !stop || distanceKm(stop, place) >= NEAR_THE_TRIP_KM;
  return distanceKm((isFar && nearby?.place) || place, point) < SAME_TOWN_KM;
}

const closedUp = (text = "") => fold(text).replaceAll(" ", "");
const holds = (found: string | undefined, wanted: string) => closedUp(found).includes(closedUp(wanted));

/** The fields in which a booking differs from what was expected. */
function faultsIn(booking: Booking, { reference, ...expected }: Expected, given: Case): string[] {
  const tests: Record<string, (wanted: string) => boolean> = {
    kind: (kind) => isOfKind(booking, kind),
    start: (start) => !!(booking.start ?? booking.date)?.startsWith(start),
    end: (end) => !!booking.end?.startsWith(end),
    from: (name) => isAt(booking.from, name, given),
    to: (name) => isAt(booking.to, name, given),
    flightNumber: (number) => booking.flightNumber === number,
    title: (words) => holds(booking.title, words),
    address: (words) => holds(booking.address, words),
    seat: (seat) => holds(booking.seat, seat),
    phone: (phone) => holds(booking.phone, phone),
  };
  const isReferenced =
    !reference || [reference].flat().some((each) => closedUp(each) === closedUp(booking.reference));
  const faults = Object.entries(expected).flatMap(([field, wanted]) =>
    !wanted || (tests[field]?.(wanted) ?? true) ? [] : field,
  );
  return isReferenced ? faults : [...faults, "reference"];
}

function sojournsOf({ trip }: Case): TripSojourn[] {
  const place = trip && placeOf(trip.place);
  if (!trip || !place) return [];
  const [arrive, leave] = [trip.from, trip.to].map((date) => zonedTime(date, "12:00", place.timeZone));
  return [{ place, arrive, leave } as TripSojourn];
}

/** Reads a file, and compares what it gives with the right values. */
export async function judge(
  bytes: Buffer,
  given: Case,
  today = TODAY,
): Promise<{ reading: ImportReading; faults: string[] }> {
  const context = { ...contextOf({}, today), sojourns: sojournsOf(given) };
  const reading = await readBookings(bytes, context).catch((error: unknown): ImportReading => {
    if (error instanceof UnreadableFile)
      return { bookings: [], unread: [{ what: "The file", reason: error.message }] };
    throw error;
  });
  const found = given.cancelled ? (reading.cancelled ?? []) : reading.bookings;
  const faults = given.expect.flatMap((expected) => {
    const [fewest] = found
      .map((booking) => faultsIn(booking, expected, given))
      .sort((a, b) => a.length - b.length);
    return fewest ?? [];
  });
  const isCounted =
    found.length === given.expect.length && (!given.cancelled || reading.bookings.length === 0);
  return { reading, faults: isCounted ? faults : ["count", ...faults] };
}

/** The notice that a booking is cancelled is no doubt. */
export const showsDoubt = ({ unread }: ImportReading) => unread.some(({ reason }) => reason !== CANCELLED);

export const describeReading = ({ bookings, cancelled = [], unread }: ImportReading): string =>
  [
    ...[...bookings, ...cancelled].map(({ kind, title, start, date, end, reference, address, phone, seat }) =>
      [kind, title, start?.slice(0, 16) ?? date, end?.slice(0, 16), reference, address, phone, seat]
        .filter(Boolean)
        .join(" | "),
    ),
    ...unread.map(({ what, reason }) => `? ${what}: ${reason}`),
  ].join("\n");

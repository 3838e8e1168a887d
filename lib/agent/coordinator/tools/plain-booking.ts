import { z } from "zod";
import { findAirport } from "@/lib/atlas/airports";
import { airportsNamed } from "@/lib/atlas/find-airports";
import { findPlaces } from "@/lib/atlas/find-places";
import { resolvePlace } from "@/lib/atlas/resolve-place";
import { type Booking, USUAL_CHECK_OUT } from "@/lib/trip/booking";
import { fold } from "@/lib/trip/basics/fold";
import { isWithinKm } from "@/lib/trip/basics/geo";
import { unusedId } from "@/lib/trip/items";
import type { State } from "@/lib/trip/state";
import { epochMs, localDate, zonedTime, zoneOf } from "@/lib/trip/basics/time";
import { dateSchema, nameSchema, type Place, type Point } from "@/lib/trip/basics/values";
import { addressSchema } from "@/lib/trip/basics/address";
import { NEAR_KM } from "../../advice/plausible";
import { ToolError } from "../../tool-calls/tool";

const localTime = z.iso
  .datetime({ local: true, offset: true })
  .meta({ format: undefined, description: "Local, YYYY-MM-DDTHH:MM" });

/** A booking as a model gives it: places as text, and times without zones. */
export const plainBookingSchema = z.object({
  id: nameSchema.optional().describe("Of the booking that this changes"),
  kind: z.enum(["flight", "ground", "stay", "visit", "meal", "other"]).describe("What it is"),
  title: nameSchema.describe("Its name"),
  flightNumber: nameSchema.optional().describe("If the traveller gave it"),
  from: nameSchema.optional().describe("Airport or town"),
  to: nameSchema.optional().describe("Airport or town"),
  city: nameSchema.optional().describe("Of a stay, visit or meal"),
  address: addressSchema.optional().describe("If the traveller gave it"),
  start: localTime.optional().describe("Local, YYYY-MM-DDTHH:MM. Never guess start or end"),
  end: localTime.optional(),
  date: dateSchema
    .optional()
    .describe("Where no start time was given. A stay with no dates takes its stop's"),
});

type PlainBooking = z.infer<typeof plainBookingSchema>;

export const isUndated = ({ start, end, date }: PlainBooking) => !(start ?? end ?? date);

/** Each booking that can be read, and why any other cannot. `planned` is the trip without them, which places and dates a hotel. */
export function readBookings(
  given: PlainBooking[],
  planned: State,
): { bookings: Booking[]; leftOut: string[] } {
  const leftOut: string[] = [];
  const earlier = planned.brief?.bookings ?? [];
  const taken = new Set(earlier.map(({ id }) => id));
  const bookings = given.flatMap((each) => {
    try {
      // A title may recur, as on each day of a conference, so it alone never says that two are the same.
      const fresh = unusedId(`booked-${each.flightNumber ?? each.title}`.slice(0, 190), taken);
      taken.add(fresh);
      const booking = toBooking({ ...each, id: each.id ?? fresh }, planned);
      const corrected = each.id ? undefined : earlier.find((other) => isCorrectedBy(other, booking));
      return { ...booking, id: corrected?.id ?? booking.id };
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      leftOut.push(`The booking "${each.title}" is not recorded; all else is. ${error.message}`);
      return [];
    }
  });
  return { bookings, leftOut };
}

/** A booking with the same title and overlapping times corrects the older one, and is not a second booking. */
function isCorrectedBy(older: Booking, newer: Booking): boolean {
  const startsBeforeEnd = ({ start, date }: Booking, { end }: Booking) =>
    !!end && (start ? epochMs(start) < epochMs(end) : !!date && date < localDate(end));
  return older.title === newer.title && startsBeforeEnd(older, newer) && startsBeforeEnd(newer, older);
}

/** The times of the booking that it repeats, or for a hotel the nights of its stop. */
function impliedTimes({ id, kind, title }: PlainBooking, at: Point | undefined, { brief, trip }: State) {
  const known = brief?.bookings?.find(
    (other) =>
      other.id === id ||
      (other.kind === kind &&
        other.title === title &&
        (!at || !other.place || isWithinKm(other.place, at, NEAR_KM.stay))),
  );
  if (known) {
    const { id: same, start, date, end, endIsGuessed } = known;
    return { id: same, start, date, end, endIsGuessed };
  }
  const stays = trip?.items.filter(
    ({ kind: other, basis, place }) =>
      other === "stay" && basis !== "booked" && (!at || (place && isWithinKm(place, at, NEAR_KM.stay))),
  );
  const [stay, ...others] = kind === "stay" ? (stays ?? []) : [];
  if (!stay || others.length > 0) throw new ToolError("Send it again with a start, an end or a date.");
  const end = zonedTime(localDate(stay.end), USUAL_CHECK_OUT, zoneOf(stay.end));
  return { date: localDate(stay.start), end, endIsGuessed: true };
}

function toBooking(given: PlainBooking & { id: string }, planned: State): Booking {
  const { from, to, city, start, end, ...rest } = given;
  const stops = planned.brief?.stops.map(({ place }) => place) ?? [];
  const [origin, destination, at] = [from, to, city].map((text) =>
    text === undefined ? undefined : locate(text, rest.kind === "flight", stops),
  );
  const zoned = (time: string | undefined, where: { timeZone: string } | undefined) => {
    if (time === undefined) return undefined;
    if (!where) throw new ToolError("It needs from and to, or a city, to place its times.");
    return zonedTime(time.slice(0, 10), time.slice(11, 16), where.timeZone);
  };
  return {
    ...rest,
    // A model is not shown prices or references, so it cannot give them back.
    amends: true,
    start: zoned(start, origin ?? at),
    end: zoned(end, destination ?? at),
    from: origin?.point,
    to: destination?.point,
    place: at?.point,
    ...(isUndated(given) && impliedTimes(given, at?.point, planned)),
  };
}

export function locate(text: string, flies: boolean, stops: Place[]): { point: Point; timeZone: string } {
  const choice = resolvePlace(text);
  // A stop may be one that the atlas lacks, or has many of.
  const place =
    stops.find(({ name }) => fold(name) === fold(text)) ??
    (choice.kind === "found"
      ? choice.place
      : stops.find(({ name }) => text.split(",").some((part) => fold(part) === fold(name))));
  const meansAirport = flies || !place || findPlaces(text)[0]?.kind === "airport" || /airport/i.test(text);
  const named = meansAirport ? airportsNamed(text) : [];
  const airport =
    (/^([A-Z]{3}|[a-z]{3})$/.test(text) ? findAirport(text) : undefined) ??
    named.find(({ iata }) => (place ? place.airports.includes(iata) : named.length === 1));
  const found = airport ?? place;
  if (!found)
    throw new ToolError(
      `"${text}" is not one known place. Give an airport code, or a town with its country.`,
    );
  return {
    point: { name: found.name, lat: found.lat, lon: found.lon, iata: airport?.iata },
    timeZone: found.timeZone,
  };
}

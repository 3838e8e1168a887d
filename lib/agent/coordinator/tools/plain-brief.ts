import { z } from "zod";
import { findAirport } from "@/lib/atlas/airports";
import { describePlace, resolvePlace } from "@/lib/atlas/places";
import type { Booking } from "@/lib/trip/booking";
import { briefSchema, stopSchema, type Brief, type BriefChanges } from "@/lib/trip/brief";
import { bookingsWith } from "@/lib/trip/change-brief";
import { INTERESTS } from "@/lib/trip/interests";
import { LIMITS } from "@/lib/trip/limits";
import type { Question } from "@/lib/trip/question";
import { zonedTime } from "@/lib/trip/time";
import { dateSchema, nameSchema, type Place, type Point } from "@/lib/trip/values";
import { ToolError } from "../../tool";

const placeText = nameSchema.describe(
  "As the traveller wrote it, with the state or country if they gave one",
);
const localTime = z.iso
  .datetime({ local: true, offset: true })
  .meta({ format: undefined, description: "Local, YYYY-MM-DDTHH:MM" });
const interests = z.array(nameSchema).max(100).optional();

const plainBookingSchema = z.object({
  id: nameSchema.optional().describe("Of the booking that this changes"),
  kind: z.enum(["flight", "ground", "stay", "visit", "meal", "other"]),
  title: nameSchema,
  flightNumber: nameSchema.optional(),
  from: nameSchema.optional(),
  to: nameSchema.optional(),
  city: nameSchema.optional().describe("Of a stay, visit or meal"),
  start: localTime.optional(),
  end: localTime.optional(),
  date: dateSchema.optional().describe("Where no start time was given"),
});

/** The brief as a model gives it: places as text, and times without zones. */
export const plainBriefSchema = briefSchema.partial().extend({
  origin: placeText.optional(),
  stops: z
    .array(stopSchema.extend({ place: placeText }))
    .max(LIMITS.stops)
    .optional(),
  returnDate: dateSchema.optional().describe("The day of leaving the last stop"),
  nights: briefSchema.shape.nights.describe("The trip's length, where no return date was given"),
  window: briefSchema.shape.window.describe("The trip falls somewhere in here; dates are then proposed"),
  interests: interests.describe(`Best from: ${INTERESTS.join(", ")}`),
  dislikes: interests,
  otherWishes: briefSchema.shape.otherWishes.describe("Wishes that no other field holds"),
  bookings: z
    .array(plainBookingSchema)
    .max(50)
    .optional()
    .describe("Already booked by the traveller; added to the earlier ones"),
  clear: z.array(z.string().pipe(briefSchema.keyof())).optional().describe("Names of fields to unset"),
});

type PlainBrief = z.infer<typeof plainBriefSchema>;
export type Resolved = { changes: BriefChanges; question?: Question; assumed?: string[] };

/** A field with a place that is unknown or ambiguous is left as it was, and becomes the question. */
export function resolvePlainBrief(given: PlainBrief, brief: Brief | undefined): Resolved {
  const { origin, stops, bookings, clear = [], ...rest } = given;
  const known = [brief?.origin, ...(brief?.stops ?? []).map(({ place }) => place)].filter((place) => !!place);
  const cleared = Object.fromEntries(clear.map((field) => [field, null]));
  const assumed: string[] = [];
  const resolved: Resolved = { changes: { ...supersededFields(given), ...cleared, ...rest }, assumed };

  const find = (text: string): Place | undefined => {
    const same = known.find((place) => text === place.name || text === describePlace(place));
    if (same) return same;
    const choice = resolvePlace(text, { near: known });
    if (choice.kind !== "found") {
      const isAmbiguous = choice.kind === "ambiguous";
      const choices = (isAmbiguous ? choice.choices : choice.suggestions).map(describePlace);
      const asked = isAmbiguous
        ? `Which place do you mean by "${text}"?`
        : `I do not know "${text}". Which town or airport is it near?`;
      resolved.question ??= { about: "place", text: asked, choices };
      return undefined;
    }
    if (choice.assumed) assumed.push(choice.assumed);
    known.push(choice.place);
    return choice.place;
  };

  const from = origin === undefined ? undefined : find(origin);
  if (from) resolved.changes.origin = from;
  const found = stops?.flatMap((stop) => {
    const place = find(stop.place);
    return place ? [{ ...stop, place }] : [];
  });
  if (found && found.length === stops?.length) resolved.changes.stops = found;
  if (bookings) resolved.changes.bookings = bookingsWith(brief, bookings.map(toBooking));
  return resolved;
}

/** Two ways of saying the same thing cannot both stand, and a model rarely thinks to clear the old one. */
function supersededFields({
  departDate,
  returnDate,
  nights,
  window,
  oneWay,
  stops,
}: PlainBrief): BriefChanges {
  return {
    ...(departDate && { window: null }),
    ...(returnDate && { nights: null, oneWay: null }),
    ...((nights !== undefined || oneWay) && { returnDate: null }),
    ...(window && { departDate: null, returnDate: null }),
    ...(stops?.length && { somewhere: null }),
  };
}

function toBooking({ id, from, to, city, start, end, ...rest }: z.infer<typeof plainBookingSchema>): Booking {
  const [origin, destination, at] = [from, to, city].map((text) =>
    text === undefined ? undefined : locate(text),
  );
  const zoned = (time: string | undefined, where: { timeZone: string } | undefined) => {
    if (time === undefined) return undefined;
    if (!where) throw new ToolError(`"${rest.title}" needs from and to, or a city, to place its times.`);
    return zonedTime(time.slice(0, 10), time.slice(11, 16), where.timeZone);
  };
  if (!start && !end && !rest.date) throw new ToolError(`"${rest.title}" needs a start, an end or a date.`);
  return {
    ...rest,
    id: id ?? `booked-${rest.flightNumber ?? rest.title}`.slice(0, 200),
    start: zoned(start, origin ?? at),
    end: zoned(end, destination ?? at),
    from: origin?.point,
    to: destination?.point,
    place: at?.point,
  };
}

function locate(text: string): { point: Point; timeZone: string } {
  const airport = /^[A-Z]{3}$/.test(text) ? findAirport(text) : undefined;
  const choice = airport ? undefined : resolvePlace(text);
  const found = airport ?? (choice?.kind === "found" ? choice.place : undefined);
  if (!found)
    throw new ToolError(
      `"${text}" is not one known place. Give an airport code, or a town with its country.`,
    );
  return {
    point: { name: found.name, lat: found.lat, lon: found.lon, iata: airport?.iata },
    timeZone: found.timeZone,
  };
}

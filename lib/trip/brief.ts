import { z } from "zod";
import { bookingSchema } from "./booking";
import { LIMITS } from "./limits";
import {
  clockSchema,
  dateSchema,
  moneySchema,
  nameSchema,
  partOfDaySchema,
  placeSchema,
  pointSchema,
} from "./values";

export const nightsSchema = z.int().min(0).max(LIMITS.days);
const namesSchema = z.array(nameSchema).max(LIMITS.wishes);
export const travelModeSchema = z.enum(["plane", "train", "car"]);

export const stopSchema = z.object({
  place: placeSchema,
  nights: nightsSchema.optional(),
  /** The day of arrival: "Honolulu on the 20th". */
  arriveDate: dateSchema.optional(),
  /** A day that must be spent here: "in Vienna on the 12th". */
  presentOn: dateSchema.optional(),
  /** How to get here. It overrides the brief's `travelBy` and `betweenStopsBy`. */
  arriveBy: travelModeSchema.optional(),
  /** The hotel or district where each day starts and ends. Unlike a booking, it follows the stop's dates. */
  stay: z.object({ name: nameSchema, place: pointSchema.optional() }).optional(),
  /** The nights by which the trip grew to take this stop in. Dropping the stop takes them back. */
  addedNights: nightsSchema.optional(),
});

export const mustSeeSchema = z.object({
  name: nameSchema,
  date: dateSchema.optional(),
  at: z.enum([...partOfDaySchema.options, "sunset"]).optional(),
  /** When the visit starts, as with a timed ticket. It gives way to `at`. */
  start: clockSchema.optional(),
});

/** The traveller's own words about an item, about a day, or else about the whole trip. */
export const noteSchema = z.object({
  text: z.string().trim().min(1).max(LIMITS.noteCharacters),
  itemId: z.string().max(300).optional(),
  date: dateSchema.optional(),
});

/** What the traveller has said, and nothing else: what we assume is listed on the trip. */
export const briefSchema = z.object({
  origin: placeSchema.optional(),
  stops: z.array(stopSchema).max(LIMITS.stops),
  departDate: dateSchema.optional(),
  returnDate: dateSchema.optional(),
  departTime: partOfDaySchema.optional(),
  returnTime: partOfDaySchema.optional(),
  oneWay: z.boolean().optional(),
  adults: z.int().min(1).max(LIMITS.travellers).optional(),
  childAges: z.array(z.int().min(0).max(17)).max(LIMITS.travellers).optional(),
  cabin: z.enum(["economy", "premium_economy", "business", "first"]).optional(),
  budget: moneySchema.optional(),
  interests: namesSchema.optional(),
  pace: z.enum(["relaxed", "balanced", "packed"]).optional(),

  /** The length of the whole trip, where it was given instead of a return date. "5 days" is 4 nights. */
  nights: nightsSchema.optional(),
  /** The trip falls somewhere in here ("in June"), and the scheduler proposes its dates. */
  window: z.object({ from: dateSchema, to: dateSchema }).optional(),
  /** Children whose ages were not given, beside those of `childAges`. */
  childrenOfUnknownAge: z.int().min(0).max(LIMITS.travellers).optional(),
  /** The trip starts and ends at the stops: no journey out or home. */
  alreadyThere: z.boolean().optional(),
  /** The stops were listed in no particular order, so the scheduler may choose one. */
  anyOrder: z.boolean().optional(),
  travelBy: travelModeSchema.optional(),
  betweenStopsBy: travelModeSchema.optional(),
  /** How to get home from the last stop. */
  returnBy: travelModeSchema.optional(),
  /** The standard of rooms and meals. */
  standard: z.enum(["budget", "middling", "comfortable"]).optional(),
  /** Someone in the party cannot walk far. */
  limitedMobility: z.boolean().optional(),
  /** The days are taken by work, so only evenings and weekends are planned. */
  forWork: z.boolean().optional(),
  dislikes: namesSchema.optional(),
  mustSee: z.array(mustSeeSchema).max(LIMITS.wishes).optional(),
  /** Sights to leave out, by name. */
  skip: namesSchema.optional(),
  dayStart: clockSchema.optional(),
  dayEnd: clockSchema.optional(),
  /** Kept free every day, such as a nap. */
  breaks: z
    .array(z.object({ label: nameSchema, start: clockSchema, end: clockSchema }))
    .max(5)
    .optional(),
  lightDays: z.array(dateSchema).max(LIMITS.days).optional(),
  freeDays: z.array(dateSchema).max(LIMITS.days).optional(),
  bookings: z.array(bookingSchema).max(LIMITS.bookings).optional(),
  /** What a traveller with no destination yet is looking for. */
  somewhere: z
    .object({
      climate: z.enum(["warm", "mild", "cold"]).optional(),
      maxFlightHours: z.number().positive().max(48).optional(),
      /** A country, state or continent to stay within. */
      within: nameSchema.optional(),
      not: namesSchema.optional(),
    })
    .optional(),
  /** Wishes that no field holds, in the traveller's words. The trip lists them as not honoured. */
  otherWishes: namesSchema.optional(),
  notes: z.array(noteSchema).max(LIMITS.notes).optional(),
});

export type TravelMode = z.infer<typeof travelModeSchema>;
export type Stop = z.infer<typeof stopSchema>;
export type Note = z.infer<typeof noteSchema>;
export type Brief = z.infer<typeof briefSchema>;

/** A field that is present replaces the brief's; `null` clears it. */
export type BriefChanges = { [Field in keyof Brief]?: Brief[Field] | null };

export const briefChangesSchema = z.strictObject(
  Object.fromEntries(Object.entries(briefSchema.shape).map(([field, schema]) => [field, schema.nullish()])),
) as z.ZodType<BriefChanges>;

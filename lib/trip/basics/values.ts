import { z } from "zod";
import { LIMITS } from "../limits";
import { timeZoneSchema } from "./zoned-time";

export const dateSchema = z.iso.date();
export const clockSchema = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, "Expected a time such as 09:30");
export const nameSchema = z.string().trim().min(1).max(200);
export const namesSchema = z.array(nameSchema).max(LIMITS.wishes);
export const nightsSchema = z.int().min(0).max(LIMITS.days);
export const travelModeSchema = z.enum(["plane", "train", "car"]);
export const partOfDaySchema = z.enum(["morning", "afternoon", "evening", "night"]);

const coordinates = { lat: z.number().min(-90).max(90), lon: z.number().min(-180).max(180) };
const iataSchema = z.string().regex(/^[A-Z]{3}$/);

export const pointSchema = z.object({
  name: nameSchema,
  ...coordinates,
  iata: iataSchema.optional(),
  /** The position is the street map's, whose licence asks for a credit. */
  isFromMap: z.boolean().optional(),
});

export const placeSchema = z.object({
  name: nameSchema,
  country: z.string().regex(/^[A-Z]{2}$/),
  ...coordinates,
  timeZone: timeZoneSchema,
  /** Best first. Only the one, when the traveller named an airport. */
  airports: z.array(iataSchema).max(12),
  /** The state or province, which tells two places of one name apart. */
  region: nameSchema.optional(),
});

export const moneySchema = z.object({
  amount: z.number().nonnegative().max(1e12),
  currency: z.string().regex(/^[A-Z]{3}$/),
});

export const linkSchema = z.object({ label: nameSchema, url: z.url({ protocol: /^https?$/ }).max(2000) });

export type TravelMode = z.infer<typeof travelModeSchema>;
export type PartOfDay = z.infer<typeof partOfDaySchema>;
export type Point = z.infer<typeof pointSchema>;
export type Place = z.infer<typeof placeSchema>;
export type Money = z.infer<typeof moneySchema>;
export type Link = z.infer<typeof linkSchema>;

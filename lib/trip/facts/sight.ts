import { z } from "zod";
import { INTERESTS } from "../wishes/interests";
import { clockSchema, nameSchema, pointSchema, linkSchema } from "../basics/values";

export const weekdaySchema = z.enum(["mon", "tue", "wed", "thu", "fri", "sat", "sun"]);

/** Whatever is absent is unknown, which is a normal state. */
export const openingSchema = z.object({
  closedOn: z.array(weekdaySchema).optional(),
  opens: clockSchema.optional(),
  closes: clockSchema.optional(),
  /** The months, 1 to 12, of a sight that is seasonal. */
  months: z.array(z.int().min(1).max(12)).optional(),
  /** Days such as "05-01" or "2027-03-28", and spans such as "12-24..01-01". Empty where it opens on every holiday. */
  closedDates: z.array(z.string().max(22)).max(100).optional(),
});

export const stepFreeSchema = z.enum(["yes", "partly", "no"]);

export const sightSchema = pointSchema.omit({ iata: true }).extend({
  /** Other names that travellers use for it. */
  aliases: z.array(nameSchema).optional(),
  why: z.string().max(400),
  minutes: z.int().min(10).max(720),
  tags: z.array(z.enum(INTERESTS)),
  indoors: z.boolean().optional(),
  children: z.boolean().optional(),
  /** It is made for children, so a party without any is not sent there. */
  childrenOnly: z.boolean().optional(),
  /** It is a long walk or a climb, though nobody would call it a hike. */
  strenuous: z.boolean().optional(),
  /** Its streets or paths are steep, whether or not they have steps. */
  steep: z.boolean().optional(),
  /** For an adult: low is under 15 US dollars, mid under 40. */
  price: z.enum(["free", "low", "mid", "high"]).optional(),
  opening: openingSchema.optional(),
  stepFree: stepFreeSchema.optional(),
  /** `dawn` is its best hour, and `sunrise` its only one, as for a balloon. */
  bestAt: z.enum(["sunrise", "dawn", "morning", "sunset", "evening"]).optional(),
  url: linkSchema.shape.url,
});

export type Weekday = z.infer<typeof weekdaySchema>;
export type Opening = z.infer<typeof openingSchema>;
export type Sight = z.infer<typeof sightSchema>;

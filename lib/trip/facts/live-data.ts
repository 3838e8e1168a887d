import { z } from "zod";
import { type Coordinates, placeKey } from "../basics/geo";
import { type Sight, weekdaySchema } from "./sight";
import { type Link, dateSchema, linkSchema, moneySchema, nameSchema, pointSchema } from "../basics/values";
import type { Weather } from "./weather";

export const ratesSchema = z.object({
  date: dateSchema,
  perUsd: z.record(z.string(), z.number().positive()),
  source: z.string(),
});

export const flightOfferSchema = z.object({
  id: z.string(),
  /** For the whole party. */
  price: moneySchema,
  /** Airports by their codes, and zoned times. */
  segments: z.array(
    z.object({
      from: z.string(),
      to: z.string(),
      start: z.string(),
      end: z.string(),
      flightNumber: z.string(),
      airline: z.string(),
    }),
  ),
  /** From the provider's test mode: not a real flight. */
  test: z.boolean(),
  source: z.string(),
  expiresAt: z.string().optional(),
});

export const LISTINGS_SOURCE = "Wikivoyage (CC BY-SA 4.0)";

const listedSchema = pointSchema.omit({ iata: true }).extend({ price: z.enum(["low", "mid", "high"]) });
export const listedHotelSchema = listedSchema.extend({ url: linkSchema.shape.url });
export const listedEaterySchema = listedSchema.extend({
  why: z.string(),
  meals: z.array(z.enum(["lunch", "dinner"])),
  closedOn: z.array(weekdaySchema).optional(),
  diets: z.array(z.enum(["vegetarian", "vegan", "halal", "kosher"])),
});

/** A journey by train, in milliseconds since the epoch. Each ride names the station where it is boarded. */
export const connectionSchema = z.object({
  start: z.number(),
  end: z.number(),
  rides: z.array(z.object({ name: nameSchema, from: nameSchema })).min(1),
  to: nameSchema,
});

type Leg = { from: Coordinates; to: Coordinates };
export const legKey = ({ from, to }: Leg) => `${placeKey(from)};${placeKey(to)}`;
export const trainsKey = (leg: Leg, date: string) => `${legKey(leg)};${date}`;

export type ListedHotel = z.infer<typeof listedHotelSchema>;
export type ListedEatery = z.infer<typeof listedEaterySchema>;
export type Listings = { sights: Sight[]; eateries?: ListedEatery[]; hotels?: ListedHotel[] };
export type Connection = z.infer<typeof connectionSchema>;
export type Rates = z.infer<typeof ratesSchema>;
export type FlightOffer = z.infer<typeof flightOfferSchema>;

/** What the providers added to the bundled data. The scheduler prefers it wherever it is present. */
export type LiveData = {
  /** By `placeKey`, best known first. */
  sights?: Record<string, Listings & { source: Link }>;
  /** By `placeKey`. */
  weather?: Record<string, Weather[]>;
  rates?: Rates;
  /** By the `key` of the flight search that they answer. */
  offers?: Record<string, FlightOffer[]>;
  /** Minutes at the wheel, by `legKey`. */
  roads?: Record<string, number>;
  /** By `trainsKey`. */
  trains?: Record<string, Connection[]>;
};

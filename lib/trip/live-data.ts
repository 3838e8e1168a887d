import { z } from "zod";
import type { Sight } from "./sight";
import { type Link, dateSchema, moneySchema } from "./values";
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

export type Rates = z.infer<typeof ratesSchema>;
export type FlightOffer = z.infer<typeof flightOfferSchema>;

/** What the providers added to the bundled data. The scheduler prefers it wherever it is present. */
export type LiveData = {
  /** By `placeKey`, best known first. */
  sights?: Record<string, { sights: Sight[]; source: Link }>;
  /** By `placeKey`. */
  weather?: Record<string, Weather[]>;
  rates?: Rates;
  /** By the `key` of the flight search that they answer. */
  offers?: Record<string, FlightOffer[]>;
};

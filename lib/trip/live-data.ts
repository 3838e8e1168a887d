import type { Sight } from "./sight";
import type { Link, Money } from "./values";
import type { Weather } from "./weather";

export type Rates = { date: string; perUsd: Record<string, number>; source: string };

export type FlightOffer = {
  id: string;
  /** For the whole party. */
  price: Money;
  segments: { from: string; to: string; start: string; end: string; flightNumber: string; airline: string }[];
  /** From the provider's test mode: not a real flight. */
  test: boolean;
  source: string;
  expiresAt?: string;
};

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

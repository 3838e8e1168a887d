import type { Settings } from "@/lib/settings";
import type { Link } from "@/lib/trip/basics/values";
import type { Cache } from "./cache";

export type ProviderContext = { settings: Settings; cache: Cache; signal: AbortSignal };

/** A provider never throws. Its `reason` is in plain words, fit for a card. */
export type Fetched<T> = { ok: true; value: T; source: Link } | { ok: false; reason: string };

/** A service, and the rules for asking it. */
export type Provider = {
  name: string;
  baseUrl: string;
  /** Services of one family share their limits and their queue. */
  family?: string;
  /** For one question, however many requests it takes, from when its turn comes. */
  deadlineMs: number;
  /** Counted across all instances. `pool` names a separate counter, for two limits with the same `seconds`. */
  limits: { requests: number; seconds: number; pool?: string }[];
  /** How many questions one instance may ask at a time. */
  atOnce?: number;
  headers?: Record<string, string>;
};

/** Its message is shown on a card, so it never quotes the provider's reply or a request's headers. */
export class ProviderFailure extends Error {
  constructor(
    reason: string,
    /** How long to leave the provider alone, whatever the question. */
    readonly pauseSeconds = 0,
  ) {
    super(reason);
  }
}

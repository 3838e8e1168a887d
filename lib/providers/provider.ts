import type { Settings } from "@/lib/settings";
import type { Link } from "@/lib/trip/values";
import type { Cache } from "./cache";

export type ProviderContext = { settings: Settings; cache: Cache; signal: AbortSignal };

/** A provider never throws. Its `reason` is in plain words, fit for a card. */
export type Fetched<T> = { ok: true; value: T; source: Link } | { ok: false; reason: string };

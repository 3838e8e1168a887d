import { z } from "zod";
import { placeKey } from "./basics/geo";
import { LIMITS } from "./limits";
import { sightSchema } from "./facts/sight";
import {
  clockSchema,
  dateSchema,
  moneySchema,
  nameSchema,
  partOfDaySchema,
  type Place,
  pointSchema,
} from "./basics/values";

export const MODEL_SOURCE = "Suggested by the model; no source confirms it";

/** In a leg, the quay's end of a port day's rides. A quay often has only its town's name. */
export const SHIP = "the ship";

export const ADVICE_LIMITS = {
  sights: 40,
  placesToEat: 20,
  stopsOnTheWay: 5,
  tips: 300,
  thingsToPack: 12,
  phrases: 800,
  phraseLength: 500,
} as const;

export const LEAST_AIRPORT_MINUTES = { boarding: 45, alighting: 15 };

export const lineSchema = z.string().trim().min(1).max(500);
const spotSchema = pointSchema.omit({ iata: true }).extend({ why: lineSchema.optional() });
const iataSchema = pointSchema.shape.iata;

const placeAdviceSchema = z.object({
  /** The stop's `placeKey`. */
  key: nameSchema,
  /** Best for this party first. */
  sights: z.array(sightSchema).max(ADVICE_LIMITS.sights).optional(),
  eatIn: z
    .array(spotSchema.extend({ meal: z.enum(["lunch", "dinner"]).optional() }))
    .max(ADVICE_LIMITS.placesToEat)
    .optional(),
  /** `nightly` is for one room. */
  stay: spotSchema.extend({ nightly: moneySchema.optional() }).optional(),
  /** Typical of the trip's dates. It is used where no source has any. */
  weather: z.object({ highC: z.number(), lowC: z.number() }).optional(),
});

export const legAdviceSchema = z.object({
  /** The names of its two ends. It lapses when the route no longer joins them. */
  from: nameSchema,
  to: nameSchema,
  by: z.enum(["plane", "train", "bus", "car", "taxi", "ferry"]).optional(),
  fromAirport: iataSchema,
  toAirport: iataSchema,
  /** Of the main ride, without the stops on the way. */
  minutes: z.int().min(5).max(4320).optional(),
  connections: z.int().min(0).max(2).optional(),
  leaves: z.union([partOfDaySchema, clockSchema]).optional(),
  title: nameSchema.optional(),
  note: lineSchema.optional(),
  /** For one traveller. Never of a flight. */
  fare: moneySchema.optional(),
  via: z
    .array(
      spotSchema.extend({
        minutes: z.int().min(5).max(360),
        kind: z.enum(["visit", "meal"]).optional(),
        /** For one traveller. */
        each: moneySchema.optional(),
      }),
    )
    .max(ADVICE_LIMITS.stopsOnTheWay)
    .optional(),
});

/** The minutes at the airport before and after a booked flight, which decide when its transfers leave. */
const marginSchema = z.object({
  legId: z.string().max(300),
  boarding: z.int().min(0).max(1440).optional(),
  alighting: z.int().min(0).max(1440).optional(),
});

/** About an item, else a day, else the whole trip. */
const tipSchema = z.object({
  itemId: z.string().max(300).optional(),
  /** The name of what it is about, while the trip has no such item. */
  about: nameSchema.optional(),
  date: dateSchema.optional(),
  /** It stands beside its day's own note, of which there is only one. */
  isAside: z.boolean().optional(),
  /** It is an entry of this written day, and goes when the day is written again. */
  writtenOn: dateSchema.optional(),
  note: lineSchema.optional(),
  /** For one traveller, so that it follows the size of the party. */
  each: moneySchema.optional(),
  bookBy: dateSchema.optional(),
  ifWet: lineSchema.optional(),
});

function isLanguageTag(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

export const languageSchema = z
  .string()
  .max(35)
  .refine(isLanguageTag, "Give a language tag, such as es or pt-BR.");
const phraseSchema = z.string().max(ADVICE_LIMITS.phraseLength);

/** What a model knows and our sources do not. It belongs to one thread, and every plan of its trip draws on it. */
export const adviceSchema = z.object({
  places: z.array(placeAdviceSchema).max(LIMITS.stops).optional(),
  legs: z
    .array(legAdviceSchema)
    .max(2 * LIMITS.stops)
    .optional(),
  margins: z
    .array(marginSchema)
    .max(2 * LIMITS.stops)
    .optional(),
  tips: z.array(tipSchema).max(ADVICE_LIMITS.tips).optional(),
  /** The wishes that the model says the trip does not meet, each in a line with its reason. */
  unmet: z.array(lineSchema).max(LIMITS.wishes).optional(),
  /** What to take on this trip in particular. */
  pack: z.array(nameSchema).max(ADVICE_LIMITS.thingsToPack).optional(),
  /** A model has laid out the journeys, so code adds no stop of its own to them. */
  isDesigned: z.boolean().optional(),
  /** The brief is `alreadyThere` only because nobody has said where the party comes from. */
  lacksOrigin: z.boolean().optional(),
  /** The language that the traveller writes in. */
  language: languageSchema.optional(),
  /** Our own words in that language: pairs of a pattern and its translation. */
  phrases: z
    .array(z.tuple([phraseSchema, phraseSchema]))
    .max(ADVICE_LIMITS.phrases)
    .optional(),
});

export type Advice = z.infer<typeof adviceSchema>;
export type PlaceAdvice = z.infer<typeof placeAdviceSchema>;
export type LegAdvice = z.infer<typeof legAdviceSchema>;
export type Margin = z.infer<typeof marginSchema>;
export type Tip = z.infer<typeof tipSchema>;

export const wordsOfTip = ({ about, note }: Pick<Tip, "about" | "note">) =>
  about && note ? `${about}: ${note}` : (about ?? note);

export const adviceAt = (place: Place, advice: Advice | undefined) =>
  advice?.places?.find(({ key }) => key === placeKey(place));

/**
 * Notes add up, but for a day's own note, and a repeated one replaces itself. An item has one price, one deadline and
 * one plan for rain, which are the latest given.
 */
export function withTips(advice: Advice | undefined, tips: Tip[]): Advice {
  const itemOf = ({ itemId, about }: Tip) => itemId ?? (about && `about ${about}`);
  function subjectOf(tip: Tip): string {
    const { date, note, bookBy, ifWet, isAside } = tip;
    if (itemOf(tip)) return `${itemOf(tip)} ${note}`;
    return (date && (bookBy ?? isAside) ? `${date} ${note}` : date) ?? `trip ${note ?? ifWet}`;
  }
  const bySubject = new Map<string, Tip>();
  for (const tip of [...(advice?.tips ?? []), ...tips]) {
    const replaced = (["each", "bookBy", "ifWet"] as const).filter((field) => itemOf(tip) && tip[field]);
    for (const other of replaced.length > 0 ? bySubject.values() : [])
      if (itemOf(other) === itemOf(tip)) for (const field of replaced) delete other[field];
    bySubject.set(subjectOf(tip), { ...bySubject.get(subjectOf(tip)), ...tip });
  }
  const said = [...bySubject.values()].filter((tip) => tip.note ?? tip.each ?? tip.bookBy ?? tip.ifWet);
  return { ...advice, tips: said.slice(-ADVICE_LIMITS.tips) };
}

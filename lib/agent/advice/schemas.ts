import { z } from "zod";
import { ADVICE_LIMITS, legAdviceSchema, lineSchema } from "@/lib/trip/advice";
import { INTERESTS } from "@/lib/trip/wishes/interests";
import { LIMITS } from "@/lib/trip/limits";
import { sightSchema, weekdaySchema, stepFreeSchema } from "@/lib/trip/facts/sight";
import { clockSchema, dateSchema, nameSchema } from "@/lib/trip/basics/values";
import { WAYS_TO_AN_ENTRY } from "@/lib/trip/operations";

// What a model knows, as it gives it: stops and items by name, and prices in the trip's currency.

export const atSchema = z.array(z.number()).length(2).describe("[lat, lon]");
const price = z.number().nonnegative().max(1e9).optional();
const stop = nameSchema.describe("The stop's name");
const why = lineSchema.optional().describe("Why, in a line");
const spot = { name: nameSchema.describe("Its name"), at: atSchema, why };
const minutes = z.int().min(5).max(720).describe("Time spent there");
const ifWet = lineSchema.optional().describe("Instead, in rain only");
const leg = legAdviceSchema.shape;

const sight = z.object({
  ...spot,
  minutes,
  // A tag outside the vocabulary is not worth another request.
  tags: z
    .array(z.string())
    .optional()
    .describe(`From: ${INTERESTS.join(", ")}`),
  indoors: z.boolean().optional().describe("Good in rain"),
  price: sightSchema.shape.price.describe("Entry: low is under $15, mid under $40"),
  opens: clockSchema.optional(),
  closes: clockSchema.optional(),
  closedOn: z.array(weekdaySchema).optional().describe("Closing days"),
  bestAt: sightSchema.shape.bestAt.describe("If it has a best time"),
});

const by = z.enum(WAYS_TO_AN_ENTRY).optional();

const entry = z.object({
  title: nameSchema.describe("As shown; a meal names its restaurant"),
  name: nameSchema.optional().describe("Its English name, if that differs"),
  start: clockSchema,
  minutes: minutes.optional(),
  kind: z
    .enum(["visit", "meal", "event", "other"])
    .optional()
    .describe("Default visit; event: a concert or tour, whose time holds; other: a walk, rest"),
  at: atSchema.optional().describe("[lat, lon], unless listed or planned"),
  atStay: z.boolean().optional().describe("At the hotel"),
  endsAt: atSchema.optional().describe("End of a one-way walk"),
  by: by.describe("From the entry before, or the hotel"),
  travel: z.int().min(1).max(300).optional().describe("Minutes of that way"),
  fare: price.describe("Of that way, for the party"),
  exact: z.boolean().optional().describe("The traveller set this time"),
  note: lineSchema
    .optional()
    .describe("In a sentence or three: why go, its street or district, what to order, the catch"),
  price: price.describe("Tickets or a special meal, each"),
  hours: z
    .string()
    .regex(/^([01]\d|2[0-3]):[0-5]\d-([01]\d|2[0-3]):[0-5]\d$/, "Give HH:MM-HH:MM, ending by 23:59.")
    .optional()
    .describe("Corrects ours: 10:00-18:00"),
  stepFree: stepFreeSchema.optional().describe("If it matters"),
  bookBy: dateSchema.optional().describe("If it sells out"),
  ifWet,
});

export const ADVICE = {
  places: z
    .array(
      z.object({
        stop,
        sights: z.array(sight).max(ADVICE_LIMITS.sights).optional().describe("Best for this party first"),
        eat: z
          .array(
            z.object({ ...spot, meal: z.enum(["lunch", "dinner"]).optional().describe("If only one suits") }),
          )
          .max(ADVICE_LIMITS.placesToEat)
          .optional()
          .describe("Restaurants, markets or areas to eat in"),
        weather: z
          .array(z.number().min(-60).max(55))
          .length(2)
          .optional()
          .describe("Usual [low, high] °C then, if none is given"),
      }),
    )
    .max(LIMITS.stops)
    .describe("What the scheduler plans from"),
  stays: z
    .array(z.object({ stop, ...spot, price: price.describe("One room for a night") }))
    .max(LIMITS.stops)
    .describe("A hotel or area to stay in; days start there"),
  legs: z
    .array(
      z.object({
        from: nameSchema.describe("A stop, the origin, an airport or the ship"),
        to: nameSchema.describe("The next one"),
        by: leg.by.describe("The way"),
        fromAirport: leg.fromAirport.describe("IATA"),
        toAirport: leg.toAirport.describe("IATA"),
        minutes: leg.minutes.describe("Gate to gate or town to town, less the time at `via`"),
        connections: leg.connections.describe("Changes of plane"),
        leaves: z
          .string()
          .pipe(leg.leaves.unwrap())
          .optional()
          .describe("HH:MM, or morning, afternoon, evening"),
        title: leg.title.describe("Replaces ours"),
        note: leg.note.describe("Which line or road, what to know"),
        price: price.describe("Per person; not for flights"),
        via: z
          .array(
            z.object({
              ...spot,
              minutes,
              kind: z.enum(["visit", "meal"]).optional().describe("Default visit"),
              price: price.describe("Per person"),
            }),
          )
          .max(ADVICE_LIMITS.stopsOnTheWay)
          .optional()
          .describe("All stops on the way by land, in order"),
      }),
    )
    .max(2 * LIMITS.stops)
    .describe("Corrections to journeys; fields left out stay"),
  days: z
    .array(
      z.object({
        date: dateSchema,
        entries: z
          .array(entry)
          .max(20)
          .optional()
          .describe("ALL its visits and meals; no legs, via stops or check-ins. Omit to keep"),
        note: lineSchema.optional().describe("The day's idea, and what to watch"),
        ifWet,
      }),
    )
    .max(LIMITS.days)
    .describe("Replaces these days. A resent title keeps its place and note"),
  tips: z
    .array(
      z.object({
        note: lineSchema.optional().describe("The advice"),
        item: nameSchema.optional().describe("Title of the item, leg or hotel it is about"),
        date: dateSchema.optional().describe("Or its day; with neither, the trip"),
        bookBy: dateSchema.optional().describe("Booking deadline"),
        price: price.describe("Per person, added to the budget"),
        remove: z.boolean().optional().describe("Deletes the tip that has these words"),
        ifWet,
      }),
    )
    .max(60)
    .describe("Advice kept on the trip"),
  pack: z
    .array(nameSchema)
    .max(ADVICE_LIMITS.thingsToPack)
    .describe("What this trip needs that they might not bring"),
  unmet: z.array(lineSchema).max(LIMITS.wishes).describe("All wishes that the trip fails, each with why"),
};

export const givenSchema = z.object(ADVICE).partial();
export type Given = z.infer<typeof givenSchema>;

import { z } from "zod";
import { INTERESTS } from "@/lib/trip/wishes/interests";
import { type Opening, openingSchema, sightSchema, weekdaySchema } from "@/lib/trip/facts/sight";
import { linkSchema, nameSchema, placeSchema, pointSchema } from "@/lib/trip/basics/values";
import { whenSchema } from "./when";

const byMonth = z.array(z.number()).length(12);
const sentence = z.string().min(1).max(300);
const daysAhead = z.int().min(1).max(400);
const spotSchema = pointSchema.omit({ iata: true }).extend({ why: sentence }).strict();
/** `where` says how to be there, unless "in" and its name will do: "by the Duomo". */
const areaSchema = spotSchema.extend({ where: z.string().optional() });
/** US dollars at a budget, a middling and a comfortable standard. */
const costBands = z.tuple([z.number(), z.number(), z.number()]);
/** The diets that something is known to suit. */
const diets = z.array(z.enum(["vegetarian", "vegan", "halal", "kosher", "gluten-free"])).default([]);

const outingSchema = sightSchema
  .extend({
    url: linkSchema.shape.url.optional(),
    /** The title of its English Wikipedia article, which is shorter to write than a `url`. */
    wiki: nameSchema.optional(),
    opening: openingSchema.omit({ closedDates: true }).strict().optional(),
    /** The days of the year on which it shuts, in place of its destination's. */
    closedDates: z.array(whenSchema).optional(),
    /** It sells out, or lets nobody in without a reservation: book this many days ahead. */
    bookDays: daysAhead.optional(),
    bookNote: sentence.optional(),
    /** The sight of the same destination whose ticket lets one in here too. */
    onTicketOf: nameSchema.optional(),
  })
  .strict();

const wayInSchema = z.strictObject({
  /** An airport's code, or a town's name. */
  from: nameSchema,
  by: z.enum(["train", "bus", "car", "ferry", "plane"]),
  minutes: z.int().min(5).max(1440),
  /** For one adult, one way. */
  usd: z.number().nonnegative().optional(),
  note: sentence.optional(),
});

const eventSchema = z.strictObject({
  name: nameSchema,
  when: whenSchema,
  /** Its dates shift from year to year, as a season's do. */
  roughly: z.boolean().optional(),
  note: sentence,
  /** What it multiplies the price of a room by. */
  prices: z.number().min(0.4).max(4).optional(),
  advice: z.enum(["seek", "avoid"]).optional(),
});

const eaterySchema = spotSchema.extend({
  market: z.boolean().optional(),
  meals: z.array(z.enum(["lunch", "dinner"])).default(["lunch", "dinner"]),
  price: z.enum(["low", "mid", "high"]).default("mid"),
  closedOn: z.array(weekdaySchema).optional(),
  months: openingSchema.shape.months,
  diets,
});

const fileSchema = placeSchema
  .extend({
    kind: z.enum(["city", "region"]).default("city"),
    /** A town this near to a region's base is part of the region. */
    radiusKm: z.number().positive().optional(),
    /** How surely its bare name means this place, and not a namesake or an ordinary word. */
    fame: z.enum(["world", "known", "local"]).default("known"),
    /** Most travellers may not enter it, so it is planned when named and never suggested. */
    restricted: z.boolean().optional(),
    aliases: z.array(nameSchema).default([]),
    summary: z.string(),
    knownFor: z.array(z.enum(INTERESTS)),
    car: z.enum(["no", "useful", "needed"]).default("no"),
    /** Where given, every journey here ends with one of these. The usual one is first. */
    wayIn: z.array(wayInSchema).default([]),
    /** The first is the best base for a first visit. */
    stayIn: z.array(areaSchema).min(1),
    eatIn: z.array(areaSchema).min(1),
    /** January to December. A rainy day has 1 mm or more. */
    weather: z.strictObject({ highC: byMonth, lowC: byMonth, rainyDays: byMonth, seaC: byMonth.optional() }),
    /** A double room for a night; food and local transport for one adult for a day. */
    costs: z.strictObject({ room: costBands, food: costBands, transport: costBands }),
    /** The days of the year on which its paid indoor sights shut. */
    closedDates: z.array(whenSchema).optional(),
    /** Rooms sell out: book this many days ahead. */
    bookRoomsDays: daysAhead.optional(),
    permits: z
      .array(
        z.strictObject({
          name: nameSchema,
          bookDays: daysAhead,
          when: whenSchema.optional(),
          note: sentence,
        }),
      )
      .default([]),
    events: z.array(eventSchema).default([]),
    dishes: z.array(z.strictObject({ name: nameSchema, what: sentence, diets })).default([]),
    eateries: z.array(eaterySchema).default([]),
    /** Best known first. */
    sights: z
      .array(
        outingSchema
          .required({ price: true })
          .extend({ indoors: z.boolean().default(false), children: z.boolean().default(false) }),
      )
      .min(6)
      .max(30),
    /** `minutes` is the time spent there, and `travelMinutes` the journey each way. */
    dayTrips: z
      .array(outingSchema.extend({ travelMinutes: z.int(), by: z.enum(["train", "bus", "car", "ferry"]) }))
      .default([]),
  })
  .strict();

function linked<Outing extends z.infer<typeof outingSchema>>(
  outing: Outing,
): Outing & { url: string; opening?: Opening } {
  const { name, wiki, url } = outing;
  const page = wiki
    ? `wiki/${encodeURIComponent(wiki.replaceAll(" ", "_"))}`
    : `w/index.php?search=${encodeURIComponent(name)}`;
  return { ...outing, url: url ?? `https://en.wikipedia.org/${page}` };
}

/** One file of the guide. The guide is model-written, and is labelled so wherever it is shown. */
export const destinationSchema = fileSchema.transform((file) => ({
  ...file,
  sights: file.sights.map(linked),
  dayTrips: file.dayTrips.map(linked),
}));

export type Destination = z.infer<typeof destinationSchema>;
export type GuideSight = Destination["sights"][number];
export type Diet = z.infer<typeof diets>[number];

import { z } from "zod";
import { INTERESTS } from "@/lib/trip/interests";
import { sightSchema } from "@/lib/trip/sight";
import { nameSchema, placeSchema, pointSchema } from "@/lib/trip/values";

const byMonth = z.array(z.number()).length(12);
const areaSchema = pointSchema.omit({ iata: true }).extend({
  why: z.string(),
  /** How to say that one is there, unless "in" and its name will do: "by the Duomo". */
  where: z.string().optional(),
});
/** US dollars at a budget, a middling and a comfortable standard. */
const costBands = z.tuple([z.number(), z.number(), z.number()]);

/** One file of the guide. The guide is model-written, and is labelled so wherever it is shown. */
export const destinationSchema = placeSchema
  .extend({
    kind: z.enum(["city", "region"]),
    /** A town this near to a region's base is part of the region. */
    radiusKm: z.number().positive().optional(),
    aliases: z.array(nameSchema),
    summary: z.string(),
    knownFor: z.array(z.enum(INTERESTS)),
    car: z.enum(["no", "useful", "needed"]),
    /** The first is the best base for a first visit. */
    stayIn: z.array(areaSchema).min(2),
    eatIn: z.array(areaSchema).min(3),
    /** January to December. A rainy day has 1 mm or more. */
    weather: z.object({ highC: byMonth, lowC: byMonth, rainyDays: byMonth }),
    /** A double room for a night; food and local transport for one adult for a day. */
    costs: z.object({ room: costBands, food: costBands, transport: costBands }),
    /** Best known first. */
    sights: z
      .array(sightSchema.required({ indoors: true, children: true, price: true }))
      .min(15)
      .max(25),
    /** `minutes` is the time spent there, and `travelMinutes` the journey each way. */
    dayTrips: z.array(
      sightSchema.extend({ travelMinutes: z.int(), by: z.enum(["train", "bus", "car", "ferry"]) }),
    ),
  })
  .strict();

export type Destination = z.infer<typeof destinationSchema>;

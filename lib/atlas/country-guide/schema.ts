import { z } from "zod";
import { INTERESTS } from "@/lib/trip/wishes/interests";

const textSchema = z.string().min(1).max(300);

/** Whatever is left out is unknown. */
const factsSchema = z.strictObject({
  plugs: z.array(z.string().regex(/^[A-O]$/)).min(1),
  volts: textSchema,
  drivesOn: z.enum(["left", "right"]),
  driving: textSchema.optional(),
  tipping: textSchema.optional(),
  water: textSchema.optional(),
  paying: textSchema.optional(),
  passes: textSchema.optional(),
  etiquette: textSchema.optional(),
  emergency: textSchema.optional(),
});

const stopSchema = z.strictObject({
  /** As the atlas resolves it within its country. */
  place: textSchema,
  /** Only on a route across borders. */
  country: z.string().length(2).optional(),
  /** At an easy pace. */
  nights: z.int().min(1).max(9),
  /** A short trip keeps 1, then 2, and so on. */
  rank: z.int().min(1),
  why: textSchema,
});

const routeSchema = z.strictObject({
  name: textSchema,
  suits: z.array(z.enum(INTERESTS)).min(1),
  by: z.literal("car").optional(),
  /** From 1. Absent, it is good all year. */
  months: z.array(z.int().min(1).max(12)).optional(),
  /** The states, circuits and parts of the world that it is a route of, beside its country. */
  areas: z.array(textSchema).optional(),
  /** Too particular to be offered for the country as a whole. */
  onlyInAreas: z.boolean().optional(),
  stops: z.array(stopSchema).min(2),
});

/** The route for a first visit comes first. */
export const countryFileSchema = z.strictObject({
  facts: factsSchema.optional(),
  routes: z.array(routeSchema),
});

export type CountryFacts = z.infer<typeof factsSchema>;
export type CountryFile = z.infer<typeof countryFileSchema>;
export type WrittenRoute = z.infer<typeof routeSchema>;

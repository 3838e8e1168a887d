import { z } from "zod";
import type { stopSchema } from "./wishes/essentials";
import { FIELDS, type FieldName } from "./wishes/fields";
import type { noteSchema } from "./wishes/tastes";

type Shape = { [Field in FieldName]: z.ZodOptional<(typeof FIELDS)[Field]["schema"]> };

const shape = Object.fromEntries(
  Object.entries(FIELDS).map(([field, { schema, description }]) => [
    field,
    schema.optional().describe(description),
  ]),
) as Shape;

/**
 * What the traveller has said, and nothing else: what we assume is listed on the trip.
 * Each field is declared in `wishes/`.
 */
export const briefSchema = z.object({
  ...shape,
  stops: FIELDS.stops.schema.describe(FIELDS.stops.description),
});

export type { TravelMode } from "./basics/values";
export type Stop = z.infer<typeof stopSchema>;
export type Note = z.infer<typeof noteSchema>;
export type Brief = z.infer<typeof briefSchema>;

/** A field that is present replaces the brief's; `null` clears it. */
export type BriefChanges = { [Field in keyof Brief]?: Brief[Field] | null };

export const briefChangesSchema = z.strictObject(
  Object.fromEntries(
    Object.entries(FIELDS).map(([field, { schema, description }]) => [
      field,
      schema.nullish().describe(description),
    ]),
  ),
) as z.ZodType<BriefChanges>;

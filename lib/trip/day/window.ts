import { z } from "zod";
import { clockSchema, dateSchema, pointSchema } from "../basics/values";

/** A place and a time that a day is tied to. Without a place it is the stop's base, and without a time the usual hour. */
const anchorSchema = z.object({ place: pointSchema.optional(), time: clockSchema.optional() });

/** A day fills the time between two anchors: a bed, a gate, a ship, a venue, home. */
const windowSchema = z.object({
  /** Free to set out from here at this time, with no settling in. */
  start: anchorSchema.optional(),
  /** The party comes by taxi with no bed to call at, so it can be set down anywhere in town. */
  isSetDown: z.boolean().optional(),
  /** Has to be here by this time. */
  end: anchorSchema.optional(),
  /** Hours within it that are spoken for, such as those of a conference. */
  busy: z.array(z.object({ start: clockSchema, end: clockSchema, place: pointSchema.optional() })).optional(),
});

/** By date. A day that has none runs from the stop's base and back to it. */
export const windowsSchema = z.record(dateSchema, windowSchema);

export type DayWindow = z.infer<typeof windowSchema>;
export type Windows = z.infer<typeof windowsSchema>;

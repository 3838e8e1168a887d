import { z } from "zod";
import { LIMITS } from "../limits";
import { clockSchema, nameSchema, partOfDaySchema, pointSchema, travelModeSchema } from "../basics/values";

export const PLAN_LIMITS = { entries: 400, entriesInADay: 30 };

const entrySchema = z.object({
  title: nameSchema.describe("In the writer's words. A sight that it names is looked up"),
  start: clockSchema.optional().describe("Absent, it follows the entry before"),
  end: clockSchema.optional(),
  minutes: z.int().min(5).max(1440).optional().describe("How long it takes, if that was written"),
  part: partOfDaySchema.optional(),
  kind: z.enum(["meal", "other", "ride", "arrival", "departure"]).optional().describe("Absent, a visit"),
  to: nameSchema.optional().describe("Where a ride goes"),
  by: travelModeSchema.optional(),
  airport: z.string().length(3).optional().describe("IATA code that a flight leaves from"),
  booked: z.boolean().optional().describe("Its time cannot change"),
  at: pointSchema
    .pick({ lat: true, lon: true, isFromMap: true })
    .optional()
    .describe("Where it is, if no source knows"),
  note: z.string().max(LIMITS.noteCharacters).optional(),
});

export const planDaysSchema = z
  .array(
    z.object({
      title: nameSchema.optional().describe("The words beside its heading"),
      entries: z.array(entrySchema).max(PLAN_LIMITS.entriesInADay),
    }),
  )
  .max(LIMITS.days)
  .refine(
    (days) => days.flatMap(({ entries }) => entries).length <= PLAN_LIMITS.entries,
    `A plan can hold ${PLAN_LIMITS.entries} entries at most`,
  );

export type PlanEntry = z.infer<typeof entrySchema>;
export type PlanDay = z.infer<typeof planDaysSchema>[number];

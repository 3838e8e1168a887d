import { z } from "zod";
import { dateSchema } from "../basics/values";

export const weatherSchema = z.object({
  date: dateSchema,
  basis: z.enum(["forecast", "typical"]),
  highC: z.number(),
  lowC: z.number(),
  /** 0 to 1. */
  rainChance: z.number().min(0).max(1).optional(),
  source: z.string(),
});

export type Weather = z.infer<typeof weatherSchema>;

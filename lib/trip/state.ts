import { z } from "zod";
import { briefSchema } from "./brief";
import { groupSchema } from "./group/group";
import { questionSchema } from "./dialogue/question";
import { tripSchema } from "./trip";
import { placeSchema } from "./basics/values";

const suggestionSchema = z.object({
  place: placeSchema,
  why: z.string(),
  /** The typical daytime high in the month of travel. */
  highC: z.number().optional(),
  /** For those who want a beach. */
  seaC: z.number().optional(),
  flightMinutes: z.number().optional(),
});

/** The AG-UI shared state of a thread. */
export const stateSchema = z.object({
  brief: briefSchema.optional(),
  trip: tripSchema.optional(),
  question: questionSchema.optional(),
  suggestions: z.array(suggestionSchema).optional(),
  group: groupSchema.optional(),
});

export type Suggestion = z.infer<typeof suggestionSchema>;
export type State = z.infer<typeof stateSchema>;

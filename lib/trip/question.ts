import { z } from "zod";

/** What the coordinator last asked, kept so that a short answer can be read against it. */
export const questionSchema = z.object({
  about: z.string(),
  text: z.string(),
  /** Each is a whole answer, sent as the traveller's message when it is chosen. */
  choices: z.array(z.string()).optional(),
  /** Whatever the asker needs to finish reading the request once this is answered. */
  pending: z.json().optional(),
});

export type Question = z.infer<typeof questionSchema>;

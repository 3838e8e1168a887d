import { z } from "zod";
import type { Operation } from "../operations";

/** Something that the planner has to say, before it is put into words. `notice.ts` makes and words them. */
export const noticeSchema = z.object({ code: z.string(), params: z.record(z.string(), z.unknown()) });

/** A way out of a problem. Where it has operations, posting them as an edit takes it. */
export const remedySchema = noticeSchema.extend({
  label: z.string(),
  // They are checked in full when they are posted.
  operations: z.array(z.looseObject({ op: z.string() }) as z.ZodType as z.ZodType<Operation>).optional(),
});

export type Notice = z.infer<typeof noticeSchema>;
export type Remedy = z.infer<typeof remedySchema>;

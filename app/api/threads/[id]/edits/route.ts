import { z } from "zod";
import { ownerRoute } from "@/lib/auth/owner-route";
import { limitRate } from "@/lib/auth/rate-limit";
import { parse, readJson } from "@/lib/http/body";
import { checkRevision, editThread } from "@/lib/runs/edit";
import { mergeEdit } from "@/lib/runs/merge-edit";
import { describeThread } from "@/lib/threads/state";
import { requireThread } from "@/lib/threads/thread";
import { editOperationSchema } from "@/lib/trip/group/edit-operations";
import { zonedTimeSchema } from "@/lib/trip/basics/zoned-time";

export const maxDuration = 300;

const revisionSchema = z.looseObject({ revision: z.int(), merge: z.boolean().optional() });
const editSchema = z.object({
  operations: z.array(z.unknown()).min(1).max(200).pipe(z.array(editOperationSchema)),
  now: zonedTimeSchema.optional(),
  editId: z
    .string()
    .regex(/^[\w-]{8,64}$/, "Expected 8 to 64 letters, digits or hyphens")
    .optional(),
});

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute<{ id: string }>({
  async POST(request, name) {
    const thread = await requireThread(name);
    await limitRate("edits", name.ownerId);
    const body = await readJson(request, revisionSchema);
    if (body.merge) await mergeEdit(thread, body.revision, parse(editSchema, body));
    else {
      // The revision is checked before the operations are parsed, so a stale edit is always refused as stale.
      await checkRevision(thread, body.revision);
      await editThread(thread, parse(editSchema, body));
    }
    return Response.json(await describeThread(thread));
  },
});

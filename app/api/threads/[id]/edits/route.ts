import { z } from "zod";
import { ownerRoute } from "@/lib/auth/owner-route";
import { limitRate } from "@/lib/auth/rate-limit";
import { readJson } from "@/lib/http/body";
import { editThread } from "@/lib/runs/edit";
import { describeThread, requireThread } from "@/lib/threads/thread";
import { operationSchema } from "@/lib/trip/operations";
import { zonedTimeSchema } from "@/lib/trip/values";

export const maxDuration = 300;

const bodySchema = z.object({
  revision: z.int().nonnegative(),
  operations: z.array(z.unknown()).min(1).max(200).pipe(z.array(operationSchema)),
  now: zonedTimeSchema.optional(),
});

export const POST = ownerRoute(async (request, name) => {
  const thread = await requireThread(name);
  await limitRate("edits", name.ownerId);
  await editThread(thread, await readJson(request, bodySchema));
  return Response.json(await describeThread(thread));
});

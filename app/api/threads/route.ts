import { randomUUID } from "node:crypto";
import { z } from "zod";
import { ownerRoute } from "@/lib/auth/owner-route";
import { limitRate } from "@/lib/auth/rate-limit";
import { parse, readJson } from "@/lib/http/body";
import { limitReads } from "@/lib/http/rate";
import { copyThread } from "@/lib/threads/copy";
import { createThread } from "@/lib/threads/create";
import { listThreads } from "@/lib/threads/list";
import { copySharedTrip } from "@/lib/threads/share";
import { describeThread } from "@/lib/threads/state";
import { idSchema } from "@/lib/threads/thread";

const querySchema = z.object({ q: z.string().max(500).optional(), cursor: z.string().optional() });

const bodySchema = z
  .object({
    id: idSchema.default(() => randomUUID()),
    copyOf: z.object({ threadId: idSchema, beforeMessageId: z.string() }).optional(),
    share: z.string().min(1).max(200).optional(),
  })
  .refine(({ copyOf, share }) => !(copyOf && share), "Give copyOf or share, not both");

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute({
  async GET(request, { ownerId }) {
    const query = parse(querySchema, Object.fromEntries(new URL(request.url).searchParams));
    limitReads(query.q ? "lookUps" : "threads", ownerId);
    return Response.json(await listThreads(ownerId, query));
  },

  async POST(request, { ownerId }) {
    const { id, copyOf, share } = await readJson(request, bodySchema);
    await limitRate("threads", ownerId);
    const name = { ownerId, id };
    const created = copyOf
      ? copyThread(name, copyOf)
      : share
        ? copySharedTrip(name, share)
        : createThread(name);
    return Response.json(await describeThread(await created), { status: 201 });
  },
});

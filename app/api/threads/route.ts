import { randomUUID } from "node:crypto";
import { z } from "zod";
import { ownerRoute } from "@/lib/auth/owner-route";
import { limitRate } from "@/lib/auth/rate-limit";
import { parse, readJson } from "@/lib/http/body";
import { limitReads } from "@/lib/http/rate";
import { copyThread } from "@/lib/threads/copy";
import { createThread } from "@/lib/threads/create";
import { listThreads } from "@/lib/threads/list";
import { joinThread } from "@/lib/threads/members/join";
import { copySharedTrip } from "@/lib/threads/share";
import { describeThread } from "@/lib/threads/state";
import { idSchema } from "@/lib/threads/thread";
import { personSchema } from "@/lib/trip/group/members";

const querySchema = z.object({ q: z.string().max(500).optional(), cursor: z.string().optional() });

const tokenSchema = z.string().min(1).max(200);
const bodySchema = z
  .object({
    id: idSchema.default(() => randomUUID()),
    copyOf: z.object({ threadId: idSchema, beforeMessageId: z.string() }).optional(),
    share: tokenSchema.optional(),
    invite: tokenSchema.optional(),
    name: personSchema.optional(),
  })
  .refine(
    ({ copyOf, share, invite }) => [copyOf, share, invite].filter(Boolean).length <= 1,
    "Give only one of copyOf, share and invite",
  );

function threadFor(ownerId: string, { id, copyOf, share, invite, name }: z.infer<typeof bodySchema>) {
  if (invite) return joinThread(ownerId, invite, name);
  if (copyOf) return copyThread({ ownerId, id }, copyOf);
  return share ? copySharedTrip({ ownerId, id }, share) : createThread({ ownerId, id });
}

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute({
  async GET(request, { ownerId }) {
    const query = parse(querySchema, Object.fromEntries(new URL(request.url).searchParams));
    limitReads(query.q ? "lookUps" : "threads", ownerId);
    return Response.json(await listThreads(ownerId, query));
  },

  async POST(request, { ownerId }) {
    const body = await readJson(request, bodySchema);
    await limitRate("threads", ownerId);
    return Response.json(await describeThread(await threadFor(ownerId, body)), { status: 201 });
  },
});

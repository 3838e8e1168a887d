import { z } from "zod";
import { ownerRoute } from "@/lib/auth/owner-route";
import { readJson } from "@/lib/http/body";
import { limitReads } from "@/lib/http/rate";
import { revisionsOf } from "@/lib/threads/revisions";

const bodySchema = z.object({
  ids: z
    .array(z.unknown())
    .max(10_000)
    .pipe(z.array(z.string().max(200))),
});

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute({
  async POST(request, { ownerId }) {
    limitReads("threads", ownerId);
    const { ids } = await readJson(request, bodySchema);
    return Response.json({ threads: await revisionsOf(ownerId, ids) });
  },
});

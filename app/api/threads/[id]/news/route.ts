import { z } from "zod";
import { ownerRoute } from "@/lib/auth/owner-route";
import { parse } from "@/lib/http/body";
import { limitReads } from "@/lib/http/rate";
import { streamOf } from "@/lib/http/stream";
import { watch } from "@/lib/threads/members/watch";
import { requireThread } from "@/lib/threads/thread";

export const maxDuration = 60;

const querySchema = z.object({ after: z.coerce.number().int().min(0).default(0) });

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute<{ id: string }>({
  async GET(request, name) {
    limitReads("threads", name.ownerId);
    const thread = await requireThread(name);
    const { after } = parse(querySchema, Object.fromEntries(new URL(request.url).searchParams));
    const headers = { "Content-Type": "application/json", "Cache-Control": "no-store" };
    return new Response(streamOf(watch(thread, after)), { headers });
  },
});

import { z } from "zod";
import { ownerRoute } from "@/lib/auth/owner-route";
import { limitRate } from "@/lib/auth/rate-limit";
import { readJson } from "@/lib/http/body";
import { limitReads } from "@/lib/http/rate";
import { noContent } from "@/lib/http/route";
import { takeOverIfLapsed } from "@/lib/runs/take-over";
import { describeThread } from "@/lib/threads/state";
import { deleteThread, requireOwnThread, requireThread } from "@/lib/threads/thread";
import { nameThread } from "@/lib/threads/title";

export const maxDuration = 300;

const bodySchema = z.object({
  title: z
    .string()
    .trim()
    .max(200)
    .regex(/[^\s\0]/, "Expected some text"),
});

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute<{ id: string }>({
  async GET(_request, name) {
    limitReads("threads", name.ownerId);
    const thread = await requireThread(name);
    await takeOverIfLapsed(thread);
    return Response.json(await describeThread(thread));
  },

  async PATCH(request, name) {
    await limitRate("edits", name.ownerId);
    const thread = await requireThread(name);
    await nameThread(thread, (await readJson(request, bodySchema)).title, "traveller");
    return Response.json(await describeThread(thread));
  },

  async DELETE(_request, name) {
    await deleteThread(await requireOwnThread(name, "delete it. You can leave it instead"));
    return noContent();
  },
});

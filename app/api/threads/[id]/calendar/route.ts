import { ownerRoute, refuseApiToken } from "@/lib/auth/owner-route";
import { limitRate } from "@/lib/auth/rate-limit";
import { limitReads } from "@/lib/http/rate";
import { noContent } from "@/lib/http/route";
import { createFeed, feedUrl, revokeFeed } from "@/lib/threads/calendar-feed";
import { requireThread } from "@/lib/threads/thread";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute<{ id: string }>({
  async GET(request, name) {
    refuseApiToken(request.headers);
    limitReads("lookUps", name.ownerId);
    return Response.json({ url: await feedUrl(await requireThread(name)) });
  },

  async POST(request, name) {
    refuseApiToken(request.headers);
    await limitRate("edits", name.ownerId);
    const thread = await requireThread(name);
    await createFeed(thread);
    return Response.json({ url: await feedUrl(thread) });
  },

  async DELETE(_request, name) {
    await revokeFeed(await requireThread(name));
    return noContent();
  },
});

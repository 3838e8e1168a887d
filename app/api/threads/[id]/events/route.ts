import { ownerRoute } from "@/lib/auth/owner-route";
import { limitReads } from "@/lib/http/rate";
import { Refusal } from "@/lib/http/refusal";
import { eventStream } from "@/lib/http/stream";
import { follow } from "@/lib/runs/follow";
import { requireThread } from "@/lib/threads/thread";

export const maxDuration = 300;

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute<{ id: string }>({
  async GET(request, name) {
    limitReads("threads", name.ownerId);
    const thread = await requireThread(name);
    const after = request.headers.get("last-event-id") || "0";
    if (!/^\d{1,9}$/.test(after))
      throw new Refusal("invalid_request", "Last-Event-ID: Expected the id of an event");
    return eventStream(follow(thread, Number(after), "none is live"));
  },
});

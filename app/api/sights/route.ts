import { destinationFor, GUIDE_SOURCE } from "@/lib/atlas/guide/guide";
import { ownerRoute } from "@/lib/auth/owner-route";
import { coordinatesIn } from "@/lib/http/coordinates";
import { limitReads } from "@/lib/http/rate";
import { readConversation } from "@/lib/threads/conversation";
import { requireThread } from "@/lib/threads/thread";
import { liveDataOf } from "@/lib/transcript/live-data";
import { placeKey } from "@/lib/trip/basics/geo";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute({
  async GET(request, { ownerId }) {
    limitReads("lookUps", ownerId);
    const query = new URL(request.url).searchParams;
    const at = coordinatesIn(query);
    const destination = destinationFor(at);
    const id = query.get("thread");
    if (!destination && id) {
      const { transcript } = await readConversation(await requireThread({ ownerId, id }));
      const found = liveDataOf(transcript).sights?.[placeKey(at)];
      if (found) return Response.json({ sights: found.sights, dayTrips: [], source: found.source.label });
    }
    const { sights = [], dayTrips = [] } = destination ?? {};
    return Response.json({ sights, dayTrips, source: GUIDE_SOURCE });
  },
});

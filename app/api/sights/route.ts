import { destinationFor, GUIDE_SOURCE } from "@/lib/atlas/guide/guide";
import { ownerRoute } from "@/lib/auth/owner-route";
import { limitReads } from "@/lib/http/rate";
import { Refusal } from "@/lib/http/refusal";
import { readConversation } from "@/lib/threads/conversation";
import { requireThread } from "@/lib/threads/thread";
import { liveDataOf } from "@/lib/transcript/live-data";
import { placeKey } from "@/lib/trip/geo";
import { pointSchema } from "@/lib/trip/values";

const coordinatesSchema = pointSchema.pick({ lat: true, lon: true });

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute({
  async GET(request, { ownerId }) {
    limitReads("lookUps", ownerId);
    const query = new URL(request.url).searchParams;
    const degrees = (name: string) => Number(query.get(name)?.trim() || NaN);
    const at = coordinatesSchema.safeParse({ lat: degrees("lat"), lon: degrees("lon") });
    if (!at.success)
      throw new Refusal("invalid_request", "lat and lon must be a place's coordinates, in degrees.");
    const destination = destinationFor(at.data);
    const id = query.get("thread");
    if (!destination && id) {
      const { transcript } = await readConversation(await requireThread({ ownerId, id }));
      const found = liveDataOf(transcript).sights?.[placeKey(at.data)];
      if (found) return Response.json({ sights: found.sights, dayTrips: [], source: found.source.label });
    }
    const { sights = [], dayTrips = [] } = destination ?? {};
    return Response.json({ sights, dayTrips, source: GUIDE_SOURCE });
  },
});

import { nearestCity } from "@/lib/atlas/find-places";
import { destinationFor } from "@/lib/atlas/guide/guide";
import { ownerRoute } from "@/lib/auth/owner-route";
import { coordinatesIn } from "@/lib/http/coordinates";
import { limitReads } from "@/lib/http/rate";
import { fetchPhotos } from "@/lib/providers/wikipedia";
import { providerContext } from "@/lib/runs/cache";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute({
  async GET(request, { ownerId }) {
    limitReads("lookUps", ownerId);
    const query = new URL(request.url).searchParams;
    const at = { ...coordinatesIn(query), name: query.get("name") ?? undefined };
    // Only the names of the guide and the atlas are sent on, never the one that was given.
    const place = destinationFor(at) ?? nearestCity(at);
    const found = place && (await fetchPhotos(place, providerContext(request.signal)));
    return Response.json({ photos: found?.ok ? found.value : [] });
  },
});

import { suggestPlaces } from "@/lib/atlas/find-places";
import { describePlace } from "@/lib/atlas/resolve-place";
import { ownerRoute } from "@/lib/auth/owner-route";
import { limitReads } from "@/lib/http/rate";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute({
  GET(request, { ownerId }) {
    limitReads("lookUps", ownerId);
    const typed = new URL(request.url).searchParams.get("q")?.slice(0, 200) ?? "";
    return Response.json({
      places: suggestPlaces(typed, 8).map((place) => ({ ...place, label: describePlace(place) })),
    });
  },
});

import { suggestSpots } from "@/lib/atlas/suggest-spots";
import { ownerRoute } from "@/lib/auth/owner-route";
import { limitReads } from "@/lib/http/rate";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute({
  GET(request, { ownerId }) {
    limitReads("lookUps", ownerId);
    const query = new URL(request.url).searchParams;
    return Response.json({ places: suggestSpots(query.get("q")?.slice(0, 200) ?? "", query.get("for")) });
  },
});

import { ownerRoute } from "@/lib/auth/owner-route";
import { coordinatesIn } from "@/lib/http/coordinates";
import { limitReads } from "@/lib/http/rate";
import { venuesNear } from "@/lib/runs/look-ups";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute({
  async GET(request, { ownerId }) {
    limitReads("lookUps", ownerId);
    const query = new URL(request.url).searchParams;
    const venues = await venuesNear(
      query.get("q")?.slice(0, 200) ?? "",
      coordinatesIn(query),
      request.signal,
    );
    return Response.json({ venues });
  },
});

import { ownerRoute } from "@/lib/auth/owner-route";
import { coordinatesIn } from "@/lib/http/coordinates";
import { limitReads } from "@/lib/http/rate";
import { photosAt } from "@/lib/runs/look-ups";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute({
  async GET(request, { ownerId }) {
    limitReads("lookUps", ownerId);
    const query = new URL(request.url).searchParams;
    const at = { ...coordinatesIn(query), name: query.get("name") ?? undefined };
    return Response.json({ photos: await photosAt(at) });
  },
});

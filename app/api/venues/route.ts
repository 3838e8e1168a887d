import { nameToLookUp } from "@/lib/apply/locate/venues";
import { ownerRoute } from "@/lib/auth/owner-route";
import { coordinatesIn } from "@/lib/http/coordinates";
import { limitReads } from "@/lib/http/rate";
import { fetchVenues } from "@/lib/providers/photon";
import { providerContext } from "@/lib/runs/cache";
import { spotAt } from "@/lib/schedule/route/ways/spots";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute({
  async GET(request, { ownerId }) {
    limitReads("lookUps", ownerId);
    const query = new URL(request.url).searchParams;
    const near = coordinatesIn(query);
    const name = nameToLookUp(query.get("q")?.slice(0, 200) ?? "");
    const found = name ? await fetchVenues(name, near, providerContext(request.signal)) : undefined;
    const venues = found?.ok ? found.value.map((venue) => ({ ...venue, ...spotAt(venue) })) : [];
    return Response.json({ venues });
  },
});

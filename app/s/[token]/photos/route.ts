import { clientAddress } from "@/lib/http/client-address";
import { Refusal } from "@/lib/http/refusal";
import { publicRoute } from "@/lib/http/route";
import { takeTurn } from "@/lib/http/turns";
import { photosOfTrip } from "@/lib/runs/look-ups";
import { openShare } from "@/lib/threads/share";

/** A reader has no account, so the share token authorises the request, for the shared trip's stops only. */
export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = publicRoute<{ token: string }>({
  async GET(request, { token }) {
    const endTurn = await takeTurn(clientAddress(request.headers));
    const shared = await openShare(token).finally(endTurn);
    if (!shared) throw new Refusal("not_found", "That link does not exist, or has ended.");
    return Response.json({ stops: await photosOfTrip(shared.state.trip) });
  },
});

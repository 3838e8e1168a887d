import { ownerRoute } from "@/lib/auth/owner-route";
import { readJson } from "@/lib/http/body";
import { clientAddress } from "@/lib/http/client-address";
import { noContent } from "@/lib/http/route";
import { giveKey, givenKeySchema } from "@/lib/keys/give-key";
import { describeKey, removeKey } from "@/lib/keys/stored-key";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute({
  GET: async (_request, { ownerId }) => Response.json({ modelKey: await describeKey(ownerId) }),

  async PUT(request, { ownerId }) {
    const given = await readJson(request, givenKeySchema);
    await giveKey({ ownerId, address: clientAddress(request.headers) }, given, request.signal);
    return Response.json({ modelKey: await describeKey(ownerId) });
  },

  async DELETE(_request, { ownerId }) {
    await removeKey(ownerId);
    return noContent();
  },
});

import { ownerRoute, refuseApiToken } from "@/lib/auth/owner-route";
import { createRecoveryLink, revokeRecoveryLinks } from "@/lib/auth/recovery";
import { noContent } from "@/lib/http/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute({
  async POST({ headers }, { ownerId }) {
    refuseApiToken(headers);
    return Response.json({ url: await createRecoveryLink(ownerId) }, { status: 201 });
  },

  async DELETE({ headers }, { ownerId }) {
    refuseApiToken(headers);
    await revokeRecoveryLinks(ownerId);
    return noContent();
  },
});

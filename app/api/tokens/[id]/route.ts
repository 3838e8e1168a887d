import { revokeToken } from "@/lib/auth/api-tokens";
import { ownerRoute } from "@/lib/auth/owner-route";
import { noContent } from "@/lib/http/route";

export const DELETE = ownerRoute(async (_request, { ownerId, id }) => {
  await revokeToken(ownerId, id);
  return noContent();
});

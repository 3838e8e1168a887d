import { ownerRoute } from "@/lib/auth/owner-route";
import { noContent } from "@/lib/http/route";
import { removeMember } from "@/lib/threads/members/members";
import { requireThread } from "@/lib/threads/thread";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute<{ id: string; memberId: string }>({
  async DELETE(_request, { memberId, ...name }) {
    await removeMember(await requireThread(name), memberId);
    return noContent();
  },
});

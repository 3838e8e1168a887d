import { ownerRoute } from "@/lib/auth/owner-route";
import { limitReads } from "@/lib/http/rate";
import { listMembers } from "@/lib/threads/members/members";
import { requireThread } from "@/lib/threads/thread";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute<{ id: string }>({
  async GET(_request, name) {
    limitReads("threads", name.ownerId);
    return Response.json({ members: await listMembers(await requireThread(name)) });
  },
});

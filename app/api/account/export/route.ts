import { describeAccount } from "@/lib/auth/account";
import { ownerRoute } from "@/lib/auth/owner-route";
import { limitReads } from "@/lib/http/rate";
import { streamOf } from "@/lib/http/stream";
import { exportThreads } from "@/lib/threads/export";

const headers = {
  "Content-Type": "application/json",
  "Content-Disposition": 'attachment; filename="tripwright.json"',
};

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute({
  async GET(_request, { ownerId }) {
    limitReads("accountExports", ownerId);
    return new Response(streamOf(exportThreads(ownerId, await describeAccount(ownerId))), { headers });
  },
});

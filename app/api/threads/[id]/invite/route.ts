import { z } from "zod";
import { ownerRoute } from "@/lib/auth/owner-route";
import { limitRate } from "@/lib/auth/rate-limit";
import { readJson } from "@/lib/http/body";
import { limitReads } from "@/lib/http/rate";
import { noContent } from "@/lib/http/route";
import { invitationUrl, invite, revokeInvitation } from "@/lib/threads/members/invitation";
import { requireOwnThread, type ThreadName } from "@/lib/threads/thread";
import { personSchema } from "@/lib/trip/group/members";

const bodySchema = z.object({ name: personSchema.optional() });

const ownThread = (name: ThreadName) => requireOwnThread(name, "invite others");

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute<{ id: string }>({
  async GET(_request, name) {
    limitReads("threads", name.ownerId);
    return Response.json({ url: await invitationUrl(await ownThread(name)) });
  },

  async POST(request, name) {
    await limitRate("edits", name.ownerId);
    const thread = await ownThread(name);
    return Response.json({ url: await invite(thread, (await readJson(request, bodySchema)).name) });
  },

  async DELETE(_request, name) {
    await revokeInvitation(await ownThread(name));
    return noContent();
  },
});

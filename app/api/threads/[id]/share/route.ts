import { ownerRoute } from "@/lib/auth/owner-route";
import { readJson } from "@/lib/http/body";
import { limitReads } from "@/lib/http/rate";
import { noContent } from "@/lib/http/route";
import { changeShare, describeShare, revokeShare, shareThread } from "@/lib/threads/share";
import { requireOwnThread, type ThreadName } from "@/lib/threads/thread";
import { shareChoicesSchema } from "@/lib/trip/share";

const bodySchema = shareChoicesSchema.partial();

const ownThread = (name: ThreadName) => requireOwnThread(name, "share it in public");

/** A handler that applies `change`, if given, and responds with the share link's current settings. */
const answering = (change?: typeof changeShare) => async (request: Request, name: ThreadName) => {
  limitReads("lookUps", name.ownerId);
  const thread = await ownThread(name);
  if (change) await change(thread, await readJson(request, bodySchema));
  return Response.json(await describeShare(thread));
};

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute<{ id: string }>({
  GET: answering(),
  POST: answering(shareThread),
  PATCH: answering(changeShare),

  async DELETE(_request, name) {
    await revokeShare(await ownThread(name));
    return noContent();
  },
});

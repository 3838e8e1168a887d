import { deleteAccount, describeAccount } from "@/lib/auth/account";
import { ownerRoute } from "@/lib/auth/owner-route";
import { ownerOfCookie, removeCookie } from "@/lib/auth/session";
import { noContent } from "@/lib/http/route";
import { deleteThreadsOf } from "@/lib/threads/thread";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = ownerRoute({
  GET: async (_request, { ownerId }) => Response.json(await describeAccount(ownerId)),

  async DELETE({ headers }, { ownerId }) {
    const cookieIsTheirs = (await ownerOfCookie(headers)) === ownerId;
    await deleteThreadsOf(ownerId);
    await deleteAccount(ownerId);
    return noContent(cookieIsTheirs ? { "Set-Cookie": await removeCookie(headers) } : {});
  },
});

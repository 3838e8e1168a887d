import { checkOrigin } from "@/lib/http/origin";
import { Refusal } from "@/lib/http/refusal";
import { publicRoute, type RouteHandler } from "@/lib/http/route";
import { ownerOfToken, TOKEN_PREFIX } from "./api-tokens";
import { ownerOfCookie, ownerOfSession } from "./session";

function identify(request: Request): Promise<string | undefined> {
  const bearer = request.headers.get("authorization")?.match(/^Bearer\b\s*(.*)$/i)?.[1];
  if (bearer !== undefined)
    return bearer.startsWith(TOKEN_PREFIX) ? ownerOfToken(bearer) : ownerOfSession(bearer);
  if (request.headers.has("cookie")) checkOrigin(request);
  return ownerOfCookie(request.headers);
}

export async function authenticate(request: Request): Promise<string> {
  const ownerId = await identify(request);
  if (ownerId) return ownerId;
  throw new Refusal(
    "unauthenticated",
    "Send a valid token as Authorization: Bearer TOKEN. POST /api/guests makes one.",
  );
}

/** A route that answers only a known visitor. */
export function ownerRoute<Params extends object = { id: string }>(
  handle: (request: Request, caller: Params & { ownerId: string }) => Promise<Response>,
): RouteHandler<Params> {
  return publicRoute(async (request, params) =>
    handle(request, { ...params, ownerId: await authenticate(request) }),
  );
}

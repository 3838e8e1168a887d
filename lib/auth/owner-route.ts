import { checkOrigin } from "@/lib/http/origin";
import { Refusal } from "@/lib/http/refusal";
import { type Handler, type Handlers, publicRoute } from "@/lib/http/route";
import { takeTurn } from "@/lib/http/turns";
import { ownerOfToken, TOKEN_PREFIX } from "./api-tokens";
import { ownerOfCookie, ownerOfSession } from "./session";

const bearerOf = (headers: Headers) => headers.get("authorization")?.match(/^Bearer\b\s*(.*)$/i)?.[1];

/** A token that is wrong does not fall back on the cookie. */
export function identify(headers: Headers): Promise<string | undefined> {
  const bearer = bearerOf(headers);
  if (bearer === undefined) return ownerOfCookie(headers);
  return bearer.startsWith(TOKEN_PREFIX) ? ownerOfToken(bearer) : ownerOfSession(bearer);
}

/** Guards actions that would let an API token's holder keep access after the token is revoked. */
export function refuseApiToken(headers: Headers): void {
  if (bearerOf(headers)?.startsWith(TOKEN_PREFIX))
    throw new Refusal(
      "unauthenticated",
      "This route needs a guest's cookie or token. An API token does not serve here.",
    );
}

async function authenticate(request: Request): Promise<string> {
  const { headers } = request;
  if (bearerOf(headers) === undefined && headers.has("cookie")) checkOrigin(request);
  const ownerId = await identify(headers);
  if (ownerId) return ownerId;
  throw new Refusal(
    "unauthenticated",
    "Send a valid token as Authorization: Bearer TOKEN. POST /api/guests makes one.",
  );
}

/** A route that answers only a known visitor. */
export function ownerRoute<Params extends object>(handlers: Handlers<Params & { ownerId: string }>) {
  const guarded = Object.entries(handlers).map(([method, handle]): [string, Handler<Params>] => [
    method,
    async (request, params) => {
      const ownerId = await authenticate(request);
      const endTurn = await takeTurn(ownerId);
      try {
        return await handle(request, { ...params, ownerId });
      } finally {
        endTurn();
      }
    },
  ]);
  return publicRoute<Params>(Object.fromEntries(guarded));
}

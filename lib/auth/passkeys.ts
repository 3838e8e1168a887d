import { z } from "zod";
import { readJson } from "@/lib/http/body";
import { clientAddress } from "@/lib/http/client-address";
import { checkOrigin } from "@/lib/http/origin";
import { noSuchRoute, Refusal } from "@/lib/http/refusal";
import { auth } from "./better-auth";
import { limitRate } from "./rate-limit";
import { presentSession, sessionOfCookie } from "./session";

/** Only these of better-auth's routes are exposed. Its anonymous sign-in, for one, would bypass the access code. */
const FOR_ANYONE = ["passkey/generate-authenticate-options", "passkey/verify-authentication"];
const FOR_OWNERS = [
  "passkey/generate-register-options",
  "passkey/verify-registration",
  "passkey/list-user-passkeys",
  "passkey/update-passkey",
  "passkey/delete-passkey",
  "sign-out",
];

const errorSchema = z.object({ message: z.string() });

/** better-auth's errors have a shape of their own, or no body at all. */
async function refusalFrom(response: Response): Promise<Error> {
  if (response.status >= 500) return new Error("better-auth failed");
  const reason = errorSchema.safeParse(await response.json().catch(() => undefined)).data?.message;
  if (reason === undefined && response.status === 404) return noSuchRoute();
  return new Refusal("refused_passkey", reason ?? "The passkey request was refused.");
}

export async function handlePasskeyRequest(request: Request, params: { path: string[] }): Promise<Response> {
  const path = params.path.join("/");
  if (![...FOR_ANYONE, ...FOR_OWNERS].includes(path)) throw noSuchRoute();
  const session = await sessionOfCookie(request.headers);
  if (FOR_OWNERS.includes(path) && !session)
    throw new Refusal("unauthenticated", "This route needs a guest's cookie. A token does not serve here.");
  checkOrigin(request);
  await limitRate("passkeys", clientAddress(request.headers));

  const { method, url } = request;
  const headers = new Headers(request.headers);
  // Puts a cookie signed with the current secret first: better-auth knows no older secret, and reads the first match.
  if (session)
    headers.set(
      "cookie",
      `${(await presentSession(session.token, headers)).cookie}; ${headers.get("cookie")}`,
    );
  // A signed-in visitor would be offered only their own passkeys, and could not change to another account.
  if (path === "passkey/generate-authenticate-options") headers.delete("cookie");
  const body = method === "POST" ? JSON.stringify(await readJson(request, z.unknown())) : undefined;
  const response = await (await auth()).handler(new Request(url, { method, headers, body }));
  if (response.ok) return response;
  throw await refusalFrom(response);
}

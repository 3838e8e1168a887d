import { z } from "zod";
import { readJson } from "@/lib/http/body";
import { clientAddress } from "@/lib/http/client-address";
import { checkOrigin } from "@/lib/http/origin";
import { Refusal } from "@/lib/http/refusal";
import { auth } from "./better-auth";
import { authenticate } from "./owner-route";
import { limitRate } from "./rate-limit";

/** better-auth has many more routes. Its anonymous sign-in, for one, would pass the access code by. */
const FOR_ANYONE = ["passkey/generate-authenticate-options", "passkey/verify-authentication"];
const FOR_OWNERS = [
  "passkey/generate-register-options",
  "passkey/verify-registration",
  "passkey/list-user-passkeys",
  "passkey/delete-passkey",
  "sign-out",
];

export async function handlePasskeyRequest(request: Request, path: string): Promise<Response> {
  if (FOR_OWNERS.includes(path)) await authenticate(request);
  else if (!FOR_ANYONE.includes(path)) throw new Refusal("not_found", "There is no such route.");
  checkOrigin(request);
  await limitRate("passkeys", clientAddress(request.headers));

  const { method, url } = request;
  const headers = new Headers(request.headers);
  // A signed-in visitor would be offered only their own passkeys, and could not change to another account.
  if (path === "passkey/generate-authenticate-options") headers.delete("cookie");
  const body = method === "POST" ? JSON.stringify(await readJson(request, z.unknown())) : undefined;
  return (await auth()).handler(new Request(url, { method, headers, body }));
}

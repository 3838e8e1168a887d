import { clientAddress } from "@/lib/http/client-address";
import { Refusal } from "@/lib/http/refusal";
import { settings } from "@/lib/settings";
import { auth } from "./better-auth";
import { limitRate } from "./rate-limit";
import { isSameSecret } from "./secret";
import { cookieFor, ownerOfCookie, signSession } from "./session";

export async function createGuest(
  headers: Headers,
  accessCode?: string,
): Promise<{ token: string; cookie?: string }> {
  const expected = settings().ACCESS_CODE;
  if (expected && !accessCode) throw new Refusal("access_code", "This Tripwright needs an access code.");
  // Counted before the comparison, so that the code cannot be guessed at speed.
  await limitRate("guests", clientAddress(headers));
  if (expected && !isSameSecret((accessCode ?? "").normalize("NFKC"), expected.normalize("NFKC")))
    throw new Refusal("access_code", "That access code is not right.");

  const session = await (await auth()).api.signInAnonymous();
  const token = await signSession(session.token);
  // Replacing a cookie that works would cut the browser off from its trips.
  return { token, cookie: (await ownerOfCookie(headers)) ? undefined : await cookieFor(token, headers) };
}

import { unescape } from "node:querystring";
import { sql } from "@/lib/db/sql";
import { sessionCookie, sessionCookies } from "./cookie";
import { isSameSecret, sign } from "./secret";

/** Cookies ignore the port, so under one name two installations on localhost would replace each other's guest. */
export async function cookiePrefix(): Promise<string> {
  return `tripwright-${Buffer.from(await sign("cookie name"), "base64").toString("hex", 0, 4)}`;
}

const cookieName = async () => `${await cookiePrefix()}.session_token`;

export const signSession = async (token: string) => `${token}.${await sign(token)}`;

export const cookieFor = async (signed: string, headers: Headers) =>
  sessionCookie(await cookieName(), encodeURIComponent(signed), headers);

/** Every request comes through here, so it reads better-auth's table directly: one signature and one row. */
export async function ownerOfSession(signed: string): Promise<string | undefined> {
  const [token = ""] = signed.split(".", 1);
  if (!isSameSecret(signed, await signSession(token))) return undefined;
  const [row] = await sql<{ userId: string }>`SELECT "userId" FROM "Session" WHERE token = ${token}`;
  return row?.userId;
}

export async function ownerOfCookie(headers: Headers): Promise<string | undefined> {
  const cookies = sessionCookies(headers);
  const value = cookies.size > 0 && cookies.get(await cookieName());
  return value ? ownerOfSession(unescape(value)) : undefined;
}

import { unescape } from "node:querystring";
import { sql } from "@/lib/db/sql";
import { sessionCookie, sessionCookies } from "./cookie";
import { authSecret, isSameSecret, sign, withAnySecret } from "./secret";

type Session = { ownerId: string; token: string };

/** Cookies ignore the port, so under one name two installations on localhost would replace each other's guest. */
export const cookiePrefix = (secret: string) =>
  `tripwright-${Buffer.from(sign("cookie name", secret), "base64").toString("hex", 0, 4)}`;

const cookieName = (secret: string) => `${cookiePrefix(secret)}.session_token`;
const signed = (token: string, secret: string) => `${token}.${sign(token, secret)}`;

/** A session as a bearer token, as a Cookie header, and as a Set-Cookie header. */
export async function presentSession(unsigned: string, headers: Headers) {
  const secret = await authSecret();
  const token = signed(unsigned, secret);
  const [name, value] = [cookieName(secret), encodeURIComponent(token)];
  return { token, cookie: `${name}=${value}`, setCookie: sessionCookie(name, value, headers) };
}

export const removeCookie = async (headers: Headers) =>
  sessionCookie(cookieName(await authSecret()), "", headers);

/** Every request comes through here, so it reads better-auth's table directly: one signature and one row. */
async function findSession(given: string, secret: string): Promise<Session | undefined> {
  const [token = ""] = given.split(".", 1);
  if (!isSameSecret(given, signed(token, secret))) return undefined;
  const [row] = await sql<Session>`SELECT "userId" AS "ownerId", token FROM "Session" WHERE token = ${token}`;
  return row;
}

export const ownerOfSession = async (bearer: string) =>
  (await withAnySecret((secret) => findSession(bearer, secret)))?.ownerId;

export async function sessionOfCookie(headers: Headers): Promise<Session | undefined> {
  const cookies = sessionCookies(headers);
  if (cookies.size === 0) return undefined;
  return withAnySecret((secret) => findSession(unescape(cookies.get(cookieName(secret)) ?? ""), secret));
}

export const ownerOfCookie = async (headers: Headers) => (await sessionOfCookie(headers))?.ownerId;

import { randomBytes } from "node:crypto";
import { prisma } from "@/lib/db/prisma";
import { sql } from "@/lib/db/sql";
import { storable } from "@/lib/db/text";
import { Refusal } from "@/lib/http/refusal";
import { limitRate } from "./rate-limit";
import { authSecret, sign, withAnySecret } from "./secret";

export const TOKEN_PREFIX = "tw_";
const select = { id: true, name: true, createdAt: true };

/** Only its digest is stored, so this is the one time that the token is seen. */
export async function createToken(ownerId: string, name: string) {
  await limitRate("tokens", ownerId);
  const token = TOKEN_PREFIX + randomBytes(32).toString("base64url");
  const data = { ownerId, name: storable(name), digest: sign(token, await authSecret()) };
  const db = await prisma();
  return { ...(await db.apiToken.create({ data, select })), token };
}

export async function listTokens(ownerId: string) {
  const db = await prisma();
  return db.apiToken.findMany({ where: { ownerId }, select, orderBy: { createdAt: "desc" } });
}

export async function revokeToken(ownerId: string, id: string): Promise<void> {
  const db = await prisma();
  const { count } = await db.apiToken.deleteMany({ where: { ownerId, id: storable(id) } });
  if (count === 0) throw new Refusal("not_found", "There is no such token.");
}

export const ownerOfToken = (token: string) =>
  withAnySecret(async (secret) => {
    const digest = sign(token, secret);
    const [row] = await sql<{ ownerId: string }>`SELECT "ownerId" FROM "ApiToken" WHERE digest = ${digest}`;
    return row?.ownerId;
  });

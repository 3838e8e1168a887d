import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { sql } from "@/lib/db/sql";
import { settings } from "@/lib/settings";

let generated: string | undefined;

/** Without a setting, the first instance to ask makes one up, and all the others read it. */
export async function authSecret(): Promise<string> {
  const known = settings().AUTH_SECRET ?? generated;
  if (known) return known;
  const candidate = randomBytes(32).toString("base64url");
  const [row] = await sql<{ value: string }>`
    INSERT INTO "Secret" AS old VALUES ('auth', ${candidate})
    ON CONFLICT (name) DO UPDATE SET value = old.value RETURNING value`;
  return (generated = row?.value ?? candidate);
}

/** The signature that better-auth puts on a cookie. */
export const sign = async (value: string): Promise<string> =>
  createHmac("sha256", await authSecret())
    .update(value)
    .digest("base64");

const digestOf = (text: string) => createHash("sha256").update(text).digest();
export const isSameSecret = (given: string, expected: string): boolean =>
  timingSafeEqual(digestOf(given), digestOf(expected));

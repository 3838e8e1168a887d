import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { sql } from "@/lib/db/sql";
import { settings } from "@/lib/settings";

export const digestOf = (text: string) => createHash("sha256").update(text).digest("hex");

export const isSameSecret = (given: string, expected: string): boolean =>
  timingSafeEqual(Buffer.from(digestOf(given)), Buffer.from(digestOf(expected)));

/** The signature that better-auth puts on a cookie. */
export const sign = (value: string, secret: string): string =>
  createHmac("sha256", secret).update(value).digest("base64");

let current: string | undefined;

/**
 * The secret that signs: the setting, or else one that the first instance to ask makes up. The database keeps every
 * secret that was ever used, because a guest's only key may have been signed with it.
 */
export async function authSecret(): Promise<string> {
  if (current) return current;
  const { AUTH_SECRET } = settings();
  const name = AUTH_SECRET ? `auth-${digestOf(AUTH_SECRET)}` : "auth";
  const candidate = AUTH_SECRET ?? randomBytes(32).toString("base64url");
  const [row] = await sql<{ value: string }>`
    INSERT INTO "Secret" AS old VALUES (${name}, ${candidate})
    ON CONFLICT (name) DO UPDATE SET value = old.value RETURNING value`;
  return (current = row?.value ?? candidate);
}

/** What `check` finds with the current secret, or else with any other that has been in use. */
export async function withAnySecret<Found>(
  check: (secret: string) => Promise<Found | undefined>,
): Promise<Found | undefined> {
  const secret = await authSecret();
  const found = await check(secret);
  if (found) return found;
  // Read each time: another instance may have been started with a newer one.
  const others = await sql<{ value: string }>`
    SELECT value FROM "Secret" WHERE name LIKE 'auth%' AND value <> ${secret} ORDER BY name`;
  for (const { value } of others) {
    const older = await check(value);
    if (older) return older;
  }
  return undefined;
}

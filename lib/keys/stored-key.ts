import { symmetricDecrypt, symmetricEncrypt } from "better-auth/crypto";
import { type OwnKey, type ServiceId, SERVICES } from "@/lib/agent/model/services";
import { authSecret, withAnySecret } from "@/lib/auth/secret";
import { sql } from "@/lib/db/sql";
import { settings } from "@/lib/settings";

/** Binds the encryption to the owner and the service, so that a row moved to another cannot be decrypted. */
const cipherKey = (secret: string, ownerId: string, service: string) =>
  `model key:${ownerId}:${service}:${secret}`;

async function seal(ownerId: string, service: ServiceId, key: string): Promise<string> {
  const secret = settings().MODEL_KEY_SECRET ?? (await authSecret());
  return symmetricEncrypt({ key: cipherKey(secret, ownerId, service), data: key });
}

export async function storeKey(ownerId: string, { service, model, key }: Required<OwnKey>): Promise<void> {
  const sealed = await seal(ownerId, service, key);
  await sql`
    INSERT INTO "ModelKey" ("ownerId", service, model, sealed) VALUES (${ownerId}, ${service}, ${model}, ${sealed})
    ON CONFLICT ("ownerId") DO UPDATE
    SET service = excluded.service, model = excluded.model, sealed = excluded.sealed, "createdAt" = now()`;
}

export async function removeKey(ownerId: string): Promise<void> {
  await sql`DELETE FROM "ModelKey" WHERE "ownerId" = ${ownerId}`;
}

/** The key in the clear, for a request to its service and nothing else. */
export async function readKey(ownerId: string): Promise<OwnKey | undefined> {
  const [row] = await sql<{ service: ServiceId; model: string; sealed: string }>`
    SELECT service, model, sealed FROM "ModelKey" WHERE "ownerId" = ${ownerId}`;
  if (!row) return undefined;
  const { service, model, sealed } = row;
  const openWith = (secret: string) =>
    symmetricDecrypt({ key: cipherKey(secret, ownerId, service), data: sealed }).catch(() => undefined);

  const { MODEL_KEY_SECRET } = settings();
  const opened = MODEL_KEY_SECRET && (await openWith(MODEL_KEY_SECRET));
  const key = opened || (await withAnySecret(openWith));
  // The key was stored before MODEL_KEY_SECRET was set, so it is encrypted again with that secret.
  if (key && MODEL_KEY_SECRET && !opened) {
    const anew = await seal(ownerId, service, key);
    await sql`UPDATE "ModelKey" SET sealed = ${anew} WHERE "ownerId" = ${ownerId} AND sealed = ${sealed}`;
  }
  return { service, model, key };
}

/** What a client may be told about the stored key, which never includes the key itself. */
export async function describeKey(ownerId: string | undefined) {
  const own = ownerId === undefined ? undefined : await readKey(ownerId);
  if (!own) return null;
  return { service: own.service, name: SERVICES[own.service].name, model: own.model, readable: !!own.key };
}

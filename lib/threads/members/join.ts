import { randomUUID } from "node:crypto";
import { sql } from "@/lib/db/sql";
import { Refusal } from "@/lib/http/refusal";
import { fold } from "@/lib/trip/basics/fold";
import { LIMITS } from "@/lib/trip/limits";
import { findThread, type ThreadName } from "../thread";
import { requireInvitation } from "./invitation";

/** The id under which a visitor has that thread, if they own it or have joined it. */
export async function idOfThreadFor(ownerId: string, key: string): Promise<string | undefined> {
  const [row] = await sql<{ id: string }>`
    SELECT id FROM "Thread" WHERE key = ${key} AND "ownerId" = ${ownerId}
    UNION ALL SELECT "threadId" FROM "Member" WHERE "threadKey" = ${key} AND "userId" = ${ownerId}`;
  return row?.id;
}

/** A second Sam becomes "Sam 2". */
function unusedName(wanted: string, taken: string[]): string {
  let name = wanted;
  for (let number = 2; taken.map(fold).includes(fold(name)); number++)
    name = `${wanted.slice(0, 37)} ${number}`;
  return name;
}

/** Joining twice changes nothing. The member uses the owner's id for the thread, or a new one if that id is taken. */
export async function joinThread(ownerId: string, token: string, name = "Guest"): Promise<ThreadName> {
  // Loops until the membership is found, since the insert can lose a race for the name or the id.
  for (;;) {
    const { key, id: ownersId, ownerName } = await requireInvitation(token);
    const known = await idOfThreadFor(ownerId, key);
    if (known !== undefined) return { ownerId, id: known };

    const members = await sql<{ name: string }>`SELECT name FROM "Member" WHERE "threadKey" = ${key}`;
    const names = [ownerName, ...members.map((member) => member.name)];
    if (names.length >= LIMITS.travellers)
      throw new Refusal(
        "trip_full",
        `A trip can have ${LIMITS.travellers} members at most, and this one has.`,
      );
    const id = (await findThread({ ownerId, id: ownersId })) ? randomUUID() : ownersId;
    await sql`
      INSERT INTO "Member" (id, "threadKey", "userId", "threadId", name)
      SELECT ${randomUUID()}, key, ${ownerId}, ${id}, ${unusedName(name, names)} FROM "Thread"
      WHERE "inviteToken" = ${token} ON CONFLICT DO NOTHING`;
  }
}

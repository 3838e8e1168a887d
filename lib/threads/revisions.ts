import { sql } from "@/lib/db/sql";
import { storable } from "@/lib/db/text";

type Revision = { id: string; title: string; revision: number };

/** The title and revision of each of these threads that the visitor can still open. */
export const revisionsOf = (ownerId: string, ids: string[]) => sql<Revision>`
  SELECT held.id, title, revision FROM (
    SELECT key, id FROM "Thread" WHERE "ownerId" = ${ownerId}
    UNION ALL SELECT "threadKey", "threadId" FROM "Member" WHERE "userId" = ${ownerId}
  ) held JOIN "Thread" USING (key) WHERE held.id = ANY (${ids.map(storable)}::text[])`;

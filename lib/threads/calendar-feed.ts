import { randomBytes } from "node:crypto";
import { sql } from "@/lib/db/sql";
import { storable } from "@/lib/db/text";
import { settings } from "@/lib/settings";
import { idOfThreadFor } from "./members/join";
import type { FoundThread, ThreadName } from "./thread";

/** The visitor's own address of the thread's calendar, if they have made one. */
export async function feedUrl({ key, ownerId }: FoundThread): Promise<string | undefined> {
  const [feed] = await sql<{ token: string }>`
    SELECT token FROM "CalendarFeed" WHERE "threadKey" = ${key} AND "userId" = ${ownerId}
    ORDER BY "createdAt", token LIMIT 1`;
  return feed && `${settings().APP_URL}/api/calendars/${feed.token}.ics`;
}

/** Does nothing if the visitor already has a feed of this thread. */
export async function createFeed({ key, ownerId }: FoundThread): Promise<void> {
  await sql`
    INSERT INTO "CalendarFeed" (token, "threadKey", "userId")
    SELECT ${randomBytes(24).toString("base64url")}, ${key}, ${ownerId}
    WHERE NOT EXISTS (SELECT FROM "CalendarFeed" WHERE "threadKey" = ${key} AND "userId" = ${ownerId})`;
}

export async function revokeFeed({ key, ownerId }: FoundThread): Promise<void> {
  await sql`DELETE FROM "CalendarFeed" WHERE "threadKey" = ${key} AND "userId" = ${ownerId}`;
}

/** Resolves the feed as the visitor who made it, so it stops working once they lose access to the thread. */
export async function threadOfFeed(token: string): Promise<ThreadName | undefined> {
  const [feed] = await sql<{ threadKey: string; userId: string }>`
    SELECT "threadKey", "userId" FROM "CalendarFeed" WHERE token = ${storable(token)}`;
  const id = feed && (await idOfThreadFor(feed.userId, feed.threadKey));
  return feed && id !== undefined ? { ownerId: feed.userId, id } : undefined;
}

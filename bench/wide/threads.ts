import { randomUUID } from "node:crypto";
import { openEmbedded } from "@/lib/db/embedded";
import { type Client, runInput } from "@/test/api/client";
import { anyCity, weekInOneCity } from "../harness/requests";
import type { Timings } from "./timing";

/** A plan, and then follow-ups that each change it. */
export async function converse(guest: Client, turns: number): Promise<string> {
  const id = randomUUID();
  await guest.run(id, weekInOneCity());
  for (let turn = 1; turn < turns; turn++) await guest.run(id, `make it ${5 + (turn % 4)} adults`);
  return id;
}

export async function workOnAThread(
  guest: Client,
  id: string,
  headers: Record<string, string>,
  timings: Timings,
) {
  await timings.call("serve the thread's page", guest, "GET", `/t/${id}`, { headers });
  await timings.call("replay its events", guest, "GET", `/api/threads/${id}/events`);
  const input = runInput(id, "how much will it cost?");
  await timings.call("one more message", guest, "POST", "/api/agent", { body: input });
  const body = { copyOf: { threadId: id, beforeMessageId: input.messages[0]?.id } };
  const copy = JSON.parse(
    await timings.call("copy it, to edit a message", guest, "POST", "/api/threads", { body }),
  );
  await timings.call("serve its page for the first time", guest, "GET", `/t/${copy.id}`, { headers });
  await timings.call("delete it", guest, "DELETE", `/api/threads/${copy.id}`);
}

/** Writes rows straight into a stopped app's database: making so many by HTTP would take minutes. */
export async function multiplyThread(dataDir: string, id: string, count: number): Promise<void> {
  const { pool, close } = await openEmbedded(dataDir);
  await pool.query(
    `INSERT INTO "Thread" (key, "ownerId", id, title, "searchTitle", "searchText", "updatedAt")
     SELECT gen_random_uuid(), "ownerId", number::text, message, lower(message), lower(message),
       now() - number * interval '1 minute'
     FROM "Thread", unnest($2::text[]) WITH ORDINALITY AS said (message, number) WHERE id = $1`,
    [id, Array.from({ length: count }, weekInOneCity)],
  );
  await close();
}

export async function workOnAList(guest: Client, timings: Timings) {
  const { next } = JSON.parse(await timings.call("list", guest, "GET", "/api/threads"));
  await timings.call("next page", guest, "GET", `/api/threads?cursor=${next}`);
  await timings.call("search", guest, "GET", `/api/threads?q=${anyCity()} june`);
  await timings.call("search with no match", guest, "GET", `/api/threads?q=${anyCity()} ${randomUUID()}`);
}

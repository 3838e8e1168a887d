import { sql } from "@/lib/db/sql";
import { readEvents } from "./log/read";
import { readState } from "./log/state";
import type { LogAt } from "./thread";

const PAGE = 50;

async function* eventsJson(log: LogAt): AsyncGenerator<string> {
  let separator = "";
  for await (const events of readEvents(log, 0)) {
    yield separator + events.map(({ json }) => json).join(",");
    separator = ",";
  }
}

/** One JSON document, in pieces, so that an account of any size costs the memory of a page. */
export async function* exportThreads(ownerId: string, account: object): AsyncGenerator<string> {
  yield `{"account":${JSON.stringify(account)},"threads":[`;
  let last: string | undefined;
  for (;;) {
    const threads = await sql<LogAt & { id: string }>`
      SELECT key, held.id, title, "createdAt", "updatedAt", revision FROM (
        SELECT key, id FROM "Thread" WHERE "ownerId" = ${ownerId}
        UNION ALL SELECT "threadKey", "threadId" FROM "Member" WHERE "userId" = ${ownerId}
      ) held JOIN "Thread" USING (key) WHERE held.id > ${last ?? ""} ORDER BY held.id LIMIT ${PAGE}`;
    for (const { key, ...thread } of threads) {
      const log = { key, revision: thread.revision };
      const state = JSON.stringify(await readState(log));
      yield `${last === undefined ? "" : ","}\n${JSON.stringify(thread).slice(0, -1)},"state":${state},"events":[`;
      yield* eventsJson(log);
      yield "]}";
      last = thread.id;
    }
    if (threads.length < PAGE) break;
  }
  yield "\n]}\n";
}

import { prisma } from "@/lib/db/prisma";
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
  const db = await prisma();
  const select = { key: true, id: true, title: true, createdAt: true, updatedAt: true, revision: true };
  yield `{"account":${JSON.stringify(account)},"threads":[`;
  let last: string | undefined;
  for (;;) {
    const where = last === undefined ? { ownerId } : { ownerId, id: { gt: last } };
    const threads = await db.thread.findMany({ where, select, orderBy: { id: "asc" }, take: PAGE });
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

import { prisma } from "@/lib/db/prisma";
import { readEvents } from "./event-log";

const PAGE = 50;

async function* eventsJson(key: string, revision: number): AsyncGenerator<string> {
  for (let after = 0; after < revision;) {
    const page = (await readEvents(key, after)).slice(0, revision - after);
    if (page.length === 0) return;
    yield (after > 0 ? "," : "") + page.map(({ json }) => json).join(",");
    after += page.length;
  }
}

/** One JSON document, in pieces, so that an account of any size costs the memory of a page. */
export async function* exportThreads(ownerId: string, account: object): AsyncGenerator<string> {
  const db = await prisma();
  const select = {
    key: true,
    id: true,
    title: true,
    createdAt: true,
    updatedAt: true,
    revision: true,
    state: true,
  };
  yield `{"account":${JSON.stringify(account)},"threads":[`;
  let last: string | undefined;
  for (;;) {
    const where = last === undefined ? { ownerId } : { ownerId, id: { gt: last } };
    const threads = await db.thread.findMany({ where, select, orderBy: { id: "asc" }, take: PAGE });
    for (const { key, state, ...thread } of threads) {
      yield `${last === undefined ? "" : ","}\n${JSON.stringify(thread).slice(0, -1)},"state":${state},"events":[`;
      yield* eventsJson(key, thread.revision);
      yield "]}";
      last = thread.id;
    }
    if (threads.length < PAGE) break;
  }
  yield "\n]}\n";
}

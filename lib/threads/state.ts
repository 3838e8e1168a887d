import { prisma } from "@/lib/db/prisma";
import { type State, stateSchema } from "@/lib/trip/state";
import { noSuchThread, requireThread, type Thread, type ThreadName } from "./thread";

/** An outside backend may keep any state. What is not a brief and a trip counts as none. */
export const parseState = (json: string): State => stateSchema.safeParse(JSON.parse(json)).data ?? {};

/** The state at exactly `revision`. Not validated: an outside backend may have written it. */
export async function readState({ key }: Pick<Thread, "key" | "revision">): Promise<unknown> {
  const db = await prisma();
  const row = await db.thread.findUnique({ where: { key }, select: { state: true } });
  if (!row) throw noSuchThread();
  return JSON.parse(row.state);
}

/** The latest brief and trip, without reading the log. */
export async function readThreadState(name: ThreadName) {
  const { key } = await requireThread(name);
  const db = await prisma();
  const row = await db.thread.findUnique({
    where: { key },
    select: { key: true, id: true, title: true, revision: true, updatedAt: true, state: true },
  });
  if (!row) throw noSuchThread();
  return { ...row, state: parseState(row.state) };
}

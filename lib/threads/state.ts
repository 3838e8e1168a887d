import { readState, readTripState } from "./log/state";
import { requireThread, summaryOf, type ThreadName } from "./thread";

export async function readThreadState(name: ThreadName) {
  const thread = await requireThread(name);
  const { key, id, title, revision, updatedAt } = thread;
  return { key, id, title, revision, updatedAt, state: await readTripState(thread) };
}

/** The thread as the API gives it, with whatever the request itself has changed. */
export async function describeThread(name: ThreadName) {
  const thread = await requireThread(name);
  return { ...summaryOf(thread), state: await readState(thread) };
}

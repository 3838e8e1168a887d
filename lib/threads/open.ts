import { readHistory } from "./history";
import { findThread, summaryOf } from "./thread";

/** A thread for its page. The transcript is exactly that of `revision`, so the page can follow on from there. */
export async function openThread(ownerId: string, id: string) {
  const thread = await findThread({ ownerId, id });
  return thread && { ...summaryOf(thread), transcript: (await readHistory(thread)).transcript };
}

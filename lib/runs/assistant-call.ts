import { randomUUID } from "node:crypto";
import { type AssistantCall, callForAssistant } from "@/lib/bridge/assistant-call";
import { ThreadHistory } from "@/lib/bridge/thread-history";
import { createThread } from "@/lib/threads/create";
import { emptyHistory } from "@/lib/threads/history";
import { requireThread, type ThreadName } from "@/lib/threads/thread";
import { providerContext } from "./cache";
import { editorOf, onLatest, storeEdit } from "./edit";

export async function callOnThread(name: ThreadName, call: AssistantCall) {
  return onLatest(await requireThread(name), async (thread, before) => {
    const { result, events } = await callForAssistant(editorOf(thread, before), call, providerContext());
    return !events || (await storeEdit(thread, before, events)) ? { result, id: thread.id } : undefined;
  });
}

/** Creates a thread only if the call changed something. */
export async function callOnNewThread(ownerId: string, call: AssistantCall) {
  const id = randomUUID();
  const editor = { history: new ThreadHistory(), threadId: id };
  const { result, events } = await callForAssistant(editor, call, providerContext());
  if (!events) return { result };
  await storeEdit(await createThread({ ownerId, id }), emptyHistory, events);
  return { result, id };
}

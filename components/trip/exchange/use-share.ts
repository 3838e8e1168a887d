import { useCallback, useEffect, useRef, useState } from "react";
import { api, ApiError, apiJson, messageOf, threadPath } from "@/components/ui/api";
import type { Share, ShareChoices } from "@/lib/trip/share";

/** A thread's share link as the server has it. Until there is a link, the choices wait here. */
export function useShare(threadId: string) {
  const path = threadPath(threadId, "/share");
  const [share, setShare] = useState<Share>();
  const [unsaved, setUnsaved] = useState<Partial<ShareChoices>>();
  const [error, setError] = useState<string>();
  const otherTabs = useRef<BroadcastChannel>(undefined);
  const queue = useRef(Promise.resolve());

  /** One request at a time, so that the last answer is the true one. */
  const enqueue = useCallback((request: () => Promise<void>) => {
    queue.current = queue.current.then(request).catch((cause: unknown) => setError(messageOf(cause)));
  }, []);
  const read = useCallback(async () => setShare(await apiJson<Share>(path)), [path]);

  useEffect(() => {
    const refresh = () => enqueue(read);
    const channel = (otherTabs.current = new BroadcastChannel(path));
    channel.onmessage = refresh;
    addEventListener("focus", refresh);
    refresh();
    return () => {
      otherTabs.current = undefined;
      channel.close();
      removeEventListener("focus", refresh);
    };
  }, [path, enqueue, read]);

  function send(method: "POST" | "PATCH" | "DELETE", json: Partial<ShareChoices> | undefined) {
    setError(undefined);
    enqueue(async () => {
      try {
        await api(path, { method, json });
        otherTabs.current?.postMessage(method);
      } catch (cause) {
        // A link that has ended meanwhile is shown as such.
        if (!(cause instanceof ApiError && cause.status === 404)) setError(messageOf(cause));
      }
      await read().finally(() => setUnsaved((now) => (now === json ? undefined : now)));
    });
  }

  function choose(choices: Partial<ShareChoices>) {
    const all = { ...unsaved, ...choices };
    setUnsaved(all);
    if (share?.url) send("PATCH", all);
  }

  return {
    share: share && { ...share, ...unsaved },
    error,
    choose,
    create: () => send("POST", unsaved),
    revoke: () => send("DELETE", undefined),
  };
}

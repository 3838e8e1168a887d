import { useEffect } from "react";
import { onThreadChange, threadChanged } from "@/components/threads/thread-changes";
import { apiJson, threadPath } from "@/components/ui/api";
import { isSame } from "@/lib/trip/basics/is-same";
import type { StoredThread } from "./thread-store";
import { useThread, useView } from "./use-thread";

/** A model's title is not in the log, so it is polled for at these delays when the first run starts or ends. */
const LOOK_AFTER_MS = [0, 1000, 3000, 7000, 15_000];

/** Also keeps the membership fresh, which comes with the title. */
export function useTitle(): string {
  const { id, store } = useThread();
  const title = useView((view) => view.title || "New trip");
  const firstRunStatus = useView(({ transcript: { turns } }) => turns[0]?.runs[0]?.status);

  useEffect(() => {
    const listening = new AbortController();
    async function look() {
      const found = await apiJson<Pick<StoredThread, "title" | "membership">>(
        threadPath(id),
        listening,
      ).catch(() => undefined);
      if (found && !isSame(found.membership, store.get().membership))
        store.set({ membership: found.membership });
      if (!found || found.title === store.get().title) return;
      store.set({ title: found.title });
      threadChanged(id);
    }
    onThreadChange((change) => change.id === id && void look(), listening.signal);
    const isFresh =
      firstRunStatus === "running" || firstRunStatus !== store.first.transcript.turns[0]?.runs[0]?.status;
    const delays = isFresh ? LOOK_AFTER_MS : [0];
    const timers = store.get().status === "stored" ? delays.map((delay) => setTimeout(look, delay)) : [];
    return () => {
      listening.abort();
      timers.forEach(clearTimeout);
    };
  }, [id, store, firstRunStatus]);

  const isNamed = useView((view) => view.title !== "" && view.status !== "gone");
  useEffect(() => {
    document.title = isNamed ? `${title} · Tripwright` : "Tripwright";
  }, [isNamed, title]);

  return title;
}

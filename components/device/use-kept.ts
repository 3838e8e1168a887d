import { useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { onChange, read } from "./store";

export type Kept = Awaited<ReturnType<typeof read>>;

export const NOTHING_KEPT: Kept = { trips: [], edits: [], copy: undefined };

/** What the device keeps, with the copy of one thread. Undefined until it has been read. */
export function useKept(threadId?: string): Kept | undefined {
  const [kept, setKept] = useState<Kept>();

  useEffect(() => {
    async function load() {
      const next = await read(threadId).catch(() => NOTHING_KEPT);
      // Rendered synchronously, so that a queued edit is on the page before its preview is removed.
      flushSync(() =>
        setKept((last) => ({
          ...next,
          copy: last?.copy?.revision === next.copy?.revision ? last?.copy : next.copy,
        })),
      );
    }
    void load();
    return onChange(load);
  }, [threadId]);

  return kept;
}

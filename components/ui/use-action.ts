import { useEffect, useState } from "react";
import { messageOf } from "./api";
import { isUnreachable, whenReachable } from "./when-reachable";

/** Runs what a button or form asks for, and keeps whether it is under way and why it failed. */
export function useAction() {
  const [pending, setPending] = useState(false);
  const [failure, setFailure] = useState<{ cause: unknown }>();

  useEffect(() => {
    const waiting = new AbortController();
    if (isUnreachable(failure?.cause)) whenReachable(() => setFailure(undefined), waiting.signal);
    return () => waiting.abort();
  }, [failure]);

  function perform(action: () => Promise<unknown>) {
    setPending(true);
    setFailure(undefined);
    void action()
      .catch((cause: unknown) => setFailure({ cause }))
      .finally(() => setPending(false));
  }

  return { perform, pending, error: failure && messageOf(failure.cause) };
}

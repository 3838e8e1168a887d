import { useEffect, useState } from "react";
import { apiJson, messageOf } from "@/components/ui/api";

const TYPING_PAUSE_MS = 80;

type Lookup<Reply> = { path?: string; reply?: Reply; error?: string };

/** The reply to a GET. The one before it stays, as not `current`, until it arrives. */
export function useLookup<Reply>(path: string | undefined, pauseMs = TYPING_PAUSE_MS) {
  const [lookup, setLookup] = useState<Lookup<Reply>>({});

  useEffect(() => {
    if (!path) return undefined;
    const request = new AbortController();
    const timer = setTimeout(() => {
      apiJson<Reply>(path, { signal: request.signal }).then(
        (reply) => setLookup({ path, reply }),
        (error: unknown) => request.signal.aborted || setLookup({ path, error: messageOf(error) }),
      );
    }, pauseMs);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [path, pauseMs]);

  return { reply: lookup.reply, error: lookup.error, current: lookup.path === path };
}

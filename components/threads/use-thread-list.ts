import { useEffect, useState } from "react";
import { apiJson, messageOf } from "@/components/ui/api";
import { isUnreachable, whenReachable } from "@/components/ui/when-reachable";
import { onThreadChange } from "./thread-changes";

export type ListedThread = { id: string; title: string; memberId?: string };
export type ThreadPage = { threads: ListedThread[]; next?: string };
export type ThreadListState = ReturnType<typeof useThreadList>;

const TYPING_PAUSE_MS = 150;

function fetchPage(query: string, cursor: string | undefined, signal?: AbortSignal) {
  const search = new URLSearchParams({ ...(query.trim() && { q: query.trim() }), ...(cursor && { cursor }) });
  return apiJson<ThreadPage>(`/api/threads?${search}`, { signal });
}

/** Reads as many pages as were showing, so that a rename far down the list does not shorten it. */
async function fetchPages(query: string, pages: number, signal: AbortSignal): Promise<ThreadPage> {
  let list = await fetchPage(query, undefined, signal);
  for (let page = 1; page < pages && list.next; page++) {
    const { threads, next } = await fetchPage(query, list.next, signal);
    list = { threads: [...list.threads, ...threads], next };
  }
  return list;
}

export function useThreadList(firstPage: ThreadPage) {
  const [wanted, setWanted] = useState<{ query: string; pages: number }>();
  const [list, setList] = useState(firstPage);
  const [error, setError] = useState<string>();
  const { query = "", pages = 1 } = wanted ?? {};

  useEffect(() => {
    const listening = new AbortController();
    onThreadChange(() => setWanted((last) => ({ query: "", pages: 1, ...last })), listening.signal);
    return () => listening.abort();
  }, []);

  useEffect(() => {
    if (!wanted) return undefined;
    const request = new AbortController();
    const load = async () => {
      try {
        setList(await fetchPages(wanted.query, wanted.pages, request.signal));
        setError(undefined);
      } catch (cause) {
        if (request.signal.aborted) return;
        setError(messageOf(cause));
        if (isUnreachable(cause)) whenReachable(() => void load(), request.signal);
      }
    };
    const timer = setTimeout(load, wanted.query ? TYPING_PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [wanted]);

  return {
    ...list,
    query,
    error,
    search: (text: string) => setWanted({ query: text, pages: 1 }),
    showMore: () => setWanted({ query, pages: pages + 1 }),
  };
}

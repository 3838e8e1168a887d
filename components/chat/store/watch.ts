import { ApiError, apiJson, threadPath } from "@/components/ui/api";
import { isBusy, type ThreadStore } from "./thread-store";

const RETRY_AFTER_MS = 3000;

/**
 * In a thread with members, waits for what the others do, until `signal` ends it. It holds one request, and none
 * while the page is hidden or is following a run anyway.
 */
export async function watchOthers(store: ThreadStore, catchUp: () => Promise<void>, signal: AbortSignal) {
  let waiting = new AbortController();
  document.addEventListener("visibilitychange", () => waiting.abort(), { signal });
  for (;;) {
    await store.until((view) => view.status === "stored" && !!view.membership?.together && !isBusy(view));
    if (signal.aborted) return;
    waiting = new AbortController();
    const request = { signal: AbortSignal.any([signal, waiting.signal]) };
    if (document.hidden) {
      await new Promise((resolve) => request.signal.addEventListener("abort", resolve));
      continue;
    }
    try {
      const { id, revision } = store.get();
      const { news } = await apiJson<{ news: boolean }>(threadPath(id, `/news?after=${revision}`), request);
      if (news && !isBusy(store.get())) await catchUp();
    } catch (error) {
      if (request.signal.aborted) continue;
      if (error instanceof ApiError && [401, 403, 404].includes(error.status)) await catchUp();
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS));
    }
  }
}

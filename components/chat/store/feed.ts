import { createParser } from "eventsource-parser";
import { threadChanged } from "@/components/threads/thread-changes";
import { api, ApiError, threadPath } from "@/components/ui/api";
import type { LoggedEvent, ThreadStore } from "./thread-store";

/** The server sends keep-alives well within this, so a longer silence is a connection that died unnoticed. */
const SILENCE_MS = 40_000;
const retryDelayMs = (failures: number) => Math.min(250 * 2 ** failures, 3000);

/** Applies each network chunk as one change, so that a burst of tokens costs one render. */
async function read(response: Response, store: ThreadStore, signal: AbortSignal) {
  const silence = new AbortController();
  let timer = setTimeout(() => silence.abort(), SILENCE_MS);
  const events: LoggedEvent[] = [];
  const parser = createParser({
    onEvent: ({ id, data }) => events.push({ id: Number(id), event: JSON.parse(data) }),
  });
  const sink = new WritableStream<string>({
    write(chunk) {
      clearTimeout(timer);
      timer = setTimeout(() => silence.abort(), SILENCE_MS);
      parser.feed(chunk);
      // A run's own stream starts at that run, which leaves a gap when another tab wrote before it.
      if (events[0] && events[0].id > store.get().revision + 1) throw new Error("Events were skipped");
      const last = events.at(-1)?.event;
      // Throwing makes the feed reconnect and get a 404, which marks the thread as gone.
      if (last?.type === "RUN_ERROR" && last.code === "thread_deleted") throw new Error(last.message);
      store.apply(events.splice(0));
    },
  });
  await response.body
    ?.pipeThrough(new TextDecoderStream())
    .pipeTo(sink, { signal: AbortSignal.any([signal, silence.signal]) })
    .finally(() => clearTimeout(timer));
}

/** Keeps a store up to date with its thread's log, reconnecting as often as needed. */
export function createFeed(store: ThreadStore) {
  let following = new AbortController();
  let latest = Promise.resolve();

  async function follow(signal: AbortSignal, opened?: Response) {
    if (opened) {
      const whole = await read(opened, store, signal).then(
        () => !store.get().transcript.live && !store.get().sending,
        () => false,
      );
      if (whole) return;
    }
    for (let failures = 0; !signal.aborted; failures++) {
      try {
        const { id, revision } = store.get();
        const headers = { "Last-Event-ID": String(revision) };
        const response = await api(threadPath(id, "/events"), { headers, signal, cache: "no-store" });
        failures = 0;
        store.set({ disconnected: false });
        await read(response, store, signal);
        if (!store.get().transcript.live) return;
      } catch (error) {
        if (signal.aborted) return;
        if (error instanceof ApiError && [401, 403, 404].includes(error.status)) {
          threadChanged(store.get().id);
          return store.set({ status: "gone", disconnected: false });
        }
        if (error instanceof ApiError) store.set({ disconnected: true });
      }
      await new Promise((resolve) => setTimeout(resolve, retryDelayMs(failures)));
    }
  }

  /** Settles when no run is live and every event is in the store. `opened` is a stream to begin with. */
  async function catchUp(opened?: Response): Promise<void> {
    following.abort();
    following = new AbortController();
    let awaited;
    latest = follow(following.signal, opened);
    while (awaited !== latest) await (awaited = latest);
  }

  return { catchUp, close: () => following.abort() };
}

import { faultOf } from "./message-fault";
import { isBusy, type ThreadStore } from "./thread-store";

/** Messages that were typed during a reply. Each goes when the one before it has been answered. */
export function createOutbox(store: ThreadStore, run: (text: string) => Promise<boolean>) {
  const takeBack = () => store.set({ queued: [] });

  /** Whether the server took the message. */
  async function send(text: string): Promise<boolean> {
    const message = { text };
    const mustWait = isBusy(store.get()) || store.get().queued.length > 0;
    // An invalid message skips the queue, so that `run` refuses it at once.
    if (mustWait && !faultOf(text)) {
      store.set({ queued: [...store.get().queued, message] });
      await store.until(
        (view) => !view.queued.includes(message) || (view.queued[0] === message && !isBusy(view)),
      );
      if (!store.get().queued.includes(message)) return false;
    }
    // The run makes the thread busy at once, so the next message cannot overtake it.
    const sent = run(text);
    store.set({ queued: store.get().queued.filter((each) => each !== message) });
    return sent;
  }

  return { send, takeBack };
}

import { RowWriter, type WrittenRow } from "@/lib/threads/log/row";
import { Deltas } from "@/lib/transcript/deltas";
import type { Event } from "@/lib/transcript/transcript";

/** Events that wait for the next commit, with each message's deltas merged into one. */
export class PendingEvents {
  readonly #events: WrittenRow[] = [];
  readonly #deltas = new Deltas();
  #isStreaming = false;

  constructor(private readonly writer = new RowWriter()) {}

  get isEmpty(): boolean {
    return this.#events.length === 0 && this.#deltas.isEmpty;
  }

  /** Returns whether the event is worth a commit of its own: anything but a delta that follows a delta. */
  add(event: Event, opaque?: unknown): boolean {
    const wasStreaming = this.#isStreaming;
    this.#isStreaming = opaque === undefined && this.#deltas.add(event);
    if (this.#isStreaming) return !wasStreaming;
    this.#storeDeltas();
    this.#events.push(this.writer.write(event, opaque));
    return true;
  }

  take(): WrittenRow[] {
    this.#storeDeltas();
    return this.#events.splice(0);
  }

  #storeDeltas(): void {
    for (const delta of this.#deltas.take()) this.#events.push(this.writer.write(delta));
  }
}

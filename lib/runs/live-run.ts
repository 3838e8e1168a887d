import { ThreadHistory } from "@/lib/bridge/thread-history";
import type { Append } from "@/lib/threads/log/append";
import { endsRun, RowWriter, type WireEvent } from "@/lib/threads/log/row";
import type { StoredHistory } from "@/lib/threads/history";
import { titleOf } from "@/lib/threads/title";
import type { Event } from "@/lib/transcript/transcript";
import { PendingEvents } from "./pending-events";

export type Lease = { key: string; runId: string; lease: string };

/** A run that this instance executes: what it has emitted, and what of that is committed and may be sent. */
export class LiveRun {
  /** A pending event should be committed now, and not at the next regular commit. */
  urgent = false;
  /** The terminal event is emitted, though perhaps not yet committed. */
  closing = false;
  committedAt = Date.now();
  /** The backend that executes the run keeps this up to date. */
  readonly history: ThreadHistory;

  private readonly pending: PendingEvents;
  private readonly start: number;
  /** The events that follow number `start`. */
  private readonly committed: WireEvent[] = [];
  private readonly aborter = new AbortController();
  private unconfirmed?: { append: Append; events: WireEvent[] };
  private stateChanged = false;
  private over = false;
  private waiting: (() => void)[] = [];

  /** `opening` holds the first events to commit. */
  constructor(
    readonly held: Lease,
    before: StoredHistory,
    opening: Event[],
  ) {
    this.start = before.revision;
    this.history = new ThreadHistory(before);
    this.pending = new PendingEvents(new RowWriter(before.snapshot));
    for (const event of opening) {
      this.history.add(event);
      this.pending.add(event);
    }
  }

  get signal(): AbortSignal {
    return this.aborter.signal;
  }

  get hasNews(): boolean {
    return !this.pending.isEmpty || this.unconfirmed !== undefined;
  }

  emit(event: Event, opaque?: unknown): void {
    if (this.closing || this.over) return;
    if (this.pending.add(event, opaque)) this.urgent = true;
    this.closing = endsRun(event);
    this.stateChanged ||= event.type === "STATE_SNAPSHOT" || event.type === "STATE_DELTA";
  }

  /** The pending events as one append. Until that is confirmed, the same append is returned again. */
  nextAppend(): Append {
    this.urgent = false;
    if (this.unconfirmed) return this.unconfirmed.append;
    const written = this.pending.take();
    const append = {
      key: this.held.key,
      lease: this.held.lease,
      after: this.start + this.committed.length,
      rows: written.map(({ row }) => row),
      closes: this.closing,
      title: this.stateChanged ? titleOf(this.history.transcript) : undefined,
    };
    this.stateChanged = false;
    this.unconfirmed = { append, events: written.map(({ wire }) => wire) };
    return append;
  }

  confirm(): void {
    for (const event of this.unconfirmed?.events ?? []) this.committed.push(event);
    this.over ||= this.unconfirmed?.append.closes ?? false;
    this.unconfirmed = undefined;
    this.committedAt = Date.now();
    this.wake();
  }

  /** The run is no longer this instance's: it was stopped, taken over or deleted. */
  abandon(): void {
    this.over = true;
    this.aborter.abort();
    this.wake();
  }

  get isOver(): boolean {
    return this.over;
  }

  covers(after: number): boolean {
    return !this.over && after >= this.start;
  }

  /** The committed events that follow number `after`. If there are none, those of the next commit, if any. */
  async eventsAfter(after: number, most: number): Promise<WireEvent[]> {
    const from = after - this.start;
    if (from >= this.committed.length) await this.nextCommit();
    return this.committed.slice(from, from + most);
  }

  async ended(): Promise<void> {
    while (!this.over) await this.nextCommit();
  }

  private nextCommit(): Promise<void> {
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private wake(): void {
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}

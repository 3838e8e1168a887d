import { type Append, endsRun, type StoredEvent } from "@/lib/threads/event-log";
import { stateColumns } from "@/lib/threads/state-change";
import { reduce } from "@/lib/transcript/reduce";
import type { Event, Transcript } from "@/lib/transcript/transcript";
import { PendingEvents } from "./pending-events";

export type Lease = { key: string; runId: string; lease: string };

/** A run that this instance executes: what it has emitted, and what of that is committed and may be sent. */
export class LiveRun {
  /** Something waits that should not wait for the next regular commit. */
  urgent = false;
  /** The terminal event is emitted, though perhaps not yet committed. */
  closing = false;
  committedAt = Date.now();

  private readonly pending = new PendingEvents();
  private readonly aborter = new AbortController();
  private unconfirmed?: Append;
  private stateChanged = false;
  private over = false;
  private waiting: (() => void)[] = [];

  /** `committed` are the events that follow number `start`. Of `transcript`, only the state is kept current. */
  constructor(
    readonly held: Lease,
    private readonly start: number,
    private readonly committed: StoredEvent[],
    private transcript: Transcript,
  ) {}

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
    if ((event.type === "STATE_SNAPSHOT" || event.type === "STATE_DELTA") && !event.subagentRunId) {
      this.transcript = reduce(this.transcript, event);
      this.stateChanged = true;
    }
  }

  /** The same append again, until it is confirmed. */
  nextAppend(): Append {
    this.urgent = false;
    if (this.unconfirmed) return this.unconfirmed;
    const { key, lease } = this.held;
    const state = this.stateChanged && stateColumns(this.transcript);
    this.stateChanged = false;
    const after = this.start + this.committed.length;
    return (this.unconfirmed = {
      key,
      lease,
      after,
      events: this.pending.take(),
      closes: this.closing,
      ...state,
    });
  }

  confirm(): void {
    for (const event of this.unconfirmed?.events ?? []) this.committed.push(event);
    this.over ||= this.unconfirmed?.closes ?? false;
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
  async eventsAfter(after: number, most: number): Promise<StoredEvent[]> {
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

import type { History } from "@/lib/agent/agent-run";
import { Deltas } from "@/lib/transcript/deltas";
import { reduce, replay } from "@/lib/transcript/reduce";
import { emptyTranscript, type Event, type Transcript, type Turn } from "@/lib/transcript/transcript";
import { stateSchema, type State } from "@/lib/trip/state";

/** What is known of a thread before the events that a `ThreadHistory` is given. */
export type Past = {
  transcript: Transcript;
  opaque?: ReadonlyMap<string, unknown>;
  wasRelayed?: boolean;
  beforeTurn?: unknown;
  lastSeen?: unknown;
  hasChanged?: boolean;
  /** The last state that had only `depth` changes behind it. */
  readStateAtDepth?: (depth: number) => Promise<unknown>;
};

/** A thread, reduced and kept up to date as a run adds to it. */
export class ThreadHistory implements History {
  readonly #past: Past;
  #transcript: Transcript;
  /** Tokens not yet reduced. They are reduced together when the transcript is next read, and not one by one. */
  readonly #unread = new Deltas();
  #beforeTurn: unknown;
  #lastSeen: unknown;
  readonly #stateAtDepth = new Map<number, unknown>();
  readonly #opaque = new Map<string, unknown>();
  #wasRelayed: boolean;
  /** Whether the live run has made a change that can be undone. */
  hasChanged: boolean;

  constructor(past: Past = { transcript: emptyTranscript }) {
    this.#past = past;
    this.#transcript = past.transcript;
    this.#beforeTurn = past.beforeTurn ?? {};
    this.#lastSeen = past.lastSeen ?? {};
    this.#wasRelayed = past.wasRelayed ?? false;
    this.hasChanged = past.hasChanged ?? false;
  }

  add(event: Event, opaque?: unknown): void {
    if (this.#unread.add(event)) return;
    const before = this.transcript;
    const after = reduce(before, event);
    this.#transcript = after;
    if (opaque && event.type === "TOOL_CALL_START") this.#opaque.set(event.toolCallId, opaque);
    if (event.metadata?.relayed) this.#wasRelayed = true;
    if (event.type === "RUN_STARTED") this.hasChanged = false;
    if (after.turns.length > before.turns.length) this.#beforeTurn = this.#lastSeen = after.state;
    if (event.type === "RUN_STARTED" && event.input?.resume) this.#lastSeen = after.state;
    if (after.undoDepth > before.undoDepth) {
      this.#stateAtDepth.set(before.undoDepth, before.state);
      this.hasChanged = true;
    }
  }

  async loadUndos(count: number): Promise<void> {
    const { undoDepth } = this.transcript;
    for (let depth = Math.max(0, undoDepth - count); depth < undoDepth; depth++) {
      if (this.#stateAtDepth.has(depth)) continue;
      this.#stateAtDepth.set(depth, await this.#past.readStateAtDepth?.(depth));
    }
  }

  get transcript(): Transcript {
    return (this.#transcript = replay(this.#unread.take(), this.#transcript));
  }

  get isLive(): boolean {
    return this.#transcript.live !== undefined;
  }

  get turn(): Turn {
    return this.transcript.turns.at(-1) ?? { id: "", parts: [], runs: [] };
  }

  get state(): State {
    return this.#read(this.transcript.state);
  }

  get stateBeforeTurn(): State {
    return this.#read(this.#beforeTurn);
  }

  get stateLastSeen(): State {
    return this.#read(this.#lastSeen);
  }

  get stateBeforeChange(): State | undefined {
    const depth = this.transcript.undoDepth - 1;
    if (depth < 0) return undefined;
    if (!this.#stateAtDepth.has(depth)) throw new Error("An undo was not loaded: call loadUndos first.");
    return this.#read(this.#stateAtDepth.get(depth));
  }

  opaqueOf(callId: string): unknown {
    return this.#opaque.get(callId) ?? this.#past.opaque?.get(callId);
  }

  /** State that we wrote is trusted. An outside backend's may be anything. */
  #read(state: unknown): State {
    return !this.#wasRelayed || stateSchema.safeParse(state).success ? (state as State) : NO_STATE;
  }
}

const NO_STATE: State = {};

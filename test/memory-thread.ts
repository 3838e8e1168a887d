import { randomUUID } from "node:crypto";
import type { RunAgentInput } from "@ag-ui/core";
import type { TokenBudget } from "@/lib/bridge/backend";
import { editEvents } from "@/lib/bridge/edit";
import { executeRun } from "@/lib/bridge/execute";
import { openingEvents } from "@/lib/bridge/opening";
import { ThreadHistory } from "@/lib/bridge/thread-history";
import { finish } from "@/lib/steps";
import { readSettings } from "@/lib/settings";
import { closingEvents, cutOffEvents } from "@/lib/transcript/closing";
import { replay } from "@/lib/transcript/reduce";
import { messagesOf, subagentsOf } from "@/lib/transcript/select";
import type { Event } from "@/lib/transcript/transcript";
import type { Operation } from "@/lib/trip/operations";
import type { State } from "@/lib/trip/state";
import { memoryCache } from "./mock-providers/memory-cache";

const NOW = "2027-01-02T09:00:00-08:00[America/Los_Angeles]";

type LogEntry = { event: Event; opaque?: unknown };

type RunOptions = Partial<RunAgentInput> & {
  /** Called after each event. It may stop the run, as the Stop button does, or lose it, as a crash does. */
  watch?: (event: Event, count: number) => "stop" | "crash" | undefined;
};

/** A thread whose log is an array: the real bridge and graph, without the database or HTTP. */
export class MemoryThread {
  readonly log: LogEntry[] = [];
  tokens: TokenBudget = { reserve: async () => async () => {} };
  readonly #settings;
  readonly #cache = memoryCache();

  constructor(environment: Record<string, string | undefined> = {}) {
    this.#settings = readSettings({ OFFLINE: "1", ...environment });
  }

  get events(): Event[] {
    return this.log.map(({ event }) => event);
  }

  get transcript() {
    return replay(this.events);
  }

  get state(): State {
    return this.transcript.state as State;
  }

  say(text: string, options: RunOptions = {}) {
    return this.run({ messages: [{ id: randomUUID(), role: "user", content: text }], ...options });
  }

  answer(interruptId: string, payload: string) {
    return this.run({ resume: [{ interruptId, status: "resolved", payload }] });
  }

  edit(...operations: Operation[]): void {
    this.#append(finish(editEvents({ history: this.#history(), threadId: "thread", operations, now: NOW })));
  }

  async run({ watch, ...given }: RunOptions = {}) {
    const forwardedProps = { now: NOW, ...given.forwardedProps };
    const input = {
      threadId: "thread",
      runId: randomUUID(),
      messages: [],
      tools: [],
      context: [],
      ...given,
      forwardedProps,
    };
    const from = this.log.length;
    this.#append(openingEvents(this.transcript, input));
    if ((await this.#execute(input, watch)) === "crash") {
      this.#append(cutOffEvents(this.transcript));
      if (this.transcript.live) await this.#execute(input);
    }

    const turn = this.transcript.turns.at(-1) ?? { id: "", parts: [], runs: [] };
    return {
      events: this.events.slice(from),
      ending: this.events.at(-1),
      turn,
      cards: subagentsOf(turn),
      reply: messagesOf(turn).findLast(({ role }) => role === "assistant")?.text ?? "",
      interrupts: this.transcript.interrupts,
    };
  }

  async #execute(input: RunAgentInput, watch?: RunOptions["watch"]) {
    const abort = new AbortController();
    let count = 0;
    let fate: "stop" | "crash" | undefined;
    const emit = (event: Event, opaque?: unknown) => {
      // Through JSON, as through the database.
      this.log.push(JSON.parse(JSON.stringify({ event, opaque })) as LogEntry);
      fate ??= watch?.(event, ++count);
      // What one turn of the event loop emits is committed together.
      if (fate) queueMicrotask(() => abort.abort());
    };
    const context = {
      threadId: input.threadId,
      internalThreadId: "internal",
      input,
      history: this.#history(),
      emit,
    };
    await executeRun(
      { ...context, signal: abort.signal, cache: this.#cache, tokens: this.tokens },
      this.#settings,
    );
    if (fate === "stop") this.#append(closingEvents(this.transcript, input.threadId, { type: "cancelled" }));
    return fate;
  }

  #history(): ThreadHistory {
    const history = new ThreadHistory();
    for (const { event, opaque } of this.log) history.add(event, opaque);
    return history;
  }

  #append(events: Event[]) {
    this.log.push(...events.map((event) => ({ event })));
  }
}

import type { Event, EventOf } from "./transcript";

type Delta = EventOf<"TEXT_MESSAGE_CONTENT" | "REASONING_MESSAGE_CONTENT" | "TOOL_CALL_ARGS">;

const isPlainDelta = (event: Event): event is Delta =>
  (event.type === "TEXT_MESSAGE_CONTENT" ||
    event.type === "REASONING_MESSAGE_CONTENT" ||
    event.type === "TOOL_CALL_ARGS") &&
  !event.metadata &&
  event.rawEvent === undefined;

const streamOf = (delta: Delta) => (delta.type === "TOOL_CALL_ARGS" ? delta.toolCallId : delta.messageId);

/**
 * Joins the tokens of each message or call into one event, so that they are reduced and stored once. Call `take` before
 * handling any other kind of event, to keep the order.
 */
export class Deltas {
  #growing: { first: Delta; text: string }[] = [];

  get isEmpty(): boolean {
    return this.#growing.length === 0;
  }

  /** Returns false, and keeps nothing, if the event holds more than a delta. */
  add(event: Event): boolean {
    if (!isPlainDelta(event)) return false;
    const stream = streamOf(event);
    const earlier = this.#growing.find(
      ({ first }) => streamOf(first) === stream && first.type === event.type,
    );
    if (earlier) earlier.text += event.delta;
    else this.#growing.push({ first: event, text: event.delta });
    return true;
  }

  take(): Event[] {
    return this.#growing.splice(0).map(({ first, text }) => ({ ...first, delta: text }));
  }
}

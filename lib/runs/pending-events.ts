import { type StoredEvent, toStored } from "@/lib/threads/event-log";
import type { Event } from "@/lib/transcript/transcript";

type Delta = Extract<
  Event,
  { type: "TEXT_MESSAGE_CONTENT" | "REASONING_MESSAGE_CONTENT" | "TOOL_CALL_ARGS" }
>;

const isDelta = (event: Event): event is Delta =>
  event.type === "TEXT_MESSAGE_CONTENT" ||
  event.type === "REASONING_MESSAGE_CONTENT" ||
  event.type === "TOOL_CALL_ARGS";

/** Events that wait for the next commit, with each message's deltas merged into one. */
export class PendingEvents {
  private events: (StoredEvent | Delta)[] = [];
  private growing = new Map<string, Delta>();
  private begun = new Set<string>();

  get isEmpty(): boolean {
    return this.events.length === 0;
  }

  /** Returns whether the event is worth a commit of its own: anything but the middle of a message. */
  add(event: Event, opaque?: unknown): boolean {
    if (!isDelta(event) || opaque !== undefined || event.metadata || event.rawEvent !== undefined) {
      // No later delta may move ahead of this event.
      this.growing.clear();
      this.events.push(toStored(event, opaque));
      return true;
    }
    const stream = "toolCallId" in event ? `call ${event.toolCallId}` : `${event.type} ${event.messageId}`;
    const earlier = this.growing.get(stream);
    if (earlier) {
      earlier.delta += event.delta;
      return false;
    }
    const copy = { ...event };
    this.growing.set(stream, copy);
    this.events.push(copy);
    const isFirst = !this.begun.has(stream);
    this.begun.add(stream);
    return isFirst;
  }

  take(): StoredEvent[] {
    this.growing.clear();
    return this.events.splice(0).map((event) => ("delta" in event ? toStored(event) : event));
  }
}

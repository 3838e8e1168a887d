import type { Channel } from "../activity";

const [OPEN, CLOSE] = ["<think>", "</think>"];

/** A server without a reasoning parser leaves a model's reasoning at the start of its text, in tags that chunks may split. */
export class ThinkTags {
  readonly #say: (text: string, channel: Channel) => void;
  #at: "start" | Channel = "start";
  #held = "";

  constructor(say: (text: string, channel: Channel) => void) {
    this.#say = say;
  }

  add(delta: string): void {
    if (this.#at === "text") return this.#say(delta, "text");
    this.#held += delta;
    if (this.#at === "start") {
      const start = this.#held.trimStart();
      if (!start.startsWith(OPEN)) return OPEN.startsWith(start) ? undefined : this.flush();
      this.#at = "reasoning";
      this.#held = start.slice(OPEN.length);
    }
    const end = this.#held.indexOf(CLOSE);
    const safe = end >= 0 ? end : Math.max(0, this.#held.length - CLOSE.length);
    this.#say(this.#held.slice(0, safe), "reasoning");
    this.#held = this.#held.slice(safe);
    if (end < 0) return;
    this.#at = "text";
    this.#held = this.#held.slice(CLOSE.length).trimStart();
    this.flush();
  }

  flush(): void {
    this.#say(this.#held, this.#at === "reasoning" ? "reasoning" : "text");
    this.#at = "text";
    this.#held = "";
  }
}

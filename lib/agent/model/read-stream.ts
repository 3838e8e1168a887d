import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { createParser } from "eventsource-parser";
import { Failure } from "../failure";

/** Hands over each event of a streamed reply, until `onEvent` says that it was the last. Every token passes here, so it avoids promises and schemas. */
export async function readStream(body: Readable, onEvent: (event: object) => boolean): Promise<void> {
  let isDone = false;
  const parser = createParser({
    onEvent({ data }) {
      if (data.trim() === "[DONE]") isDone = true;
      else if (data && onEvent(JSON.parse(data) as object)) isDone = true;
    },
  });
  const decoder = new TextDecoder();
  body.on("data", (bytes: Buffer) => {
    try {
      parser.feed(decoder.decode(bytes, { stream: true }));
    } catch (error) {
      const garbled = new Failure(
        "model_stream",
        "The model's endpoint sent a stream that could not be read.",
      );
      body.destroy(error instanceof Failure ? error : garbled);
    }
    // A server may keep the connection open after its last word. One that ends it keeps it reusable.
    if (isDone) setTimeout(() => body.destroy(), 50);
  });
  await finished(body).catch((error: unknown) => {
    // Whether a broken connection lost anything is for the reply to judge, by its finish reason.
    if (error instanceof Failure) throw error;
  });
}

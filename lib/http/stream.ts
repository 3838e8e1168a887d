const KEEP_ALIVE_MS = 15_000;

/** Asks for the next chunk only when the reader has taken the last, so a reader that stalls costs one chunk. */
export function streamOf(chunks: AsyncIterator<string>): ReadableStream<Uint8Array> {
  let cancelled = false;
  return new ReadableStream({
    // Next holds the headers back until the first chunk.
    start: (controller) => controller.enqueue(new Uint8Array()),
    async pull(controller) {
      const next = await chunks.next();
      if (cancelled) return;
      if (next.done) controller.close();
      else controller.enqueue(Buffer.from(next.value));
    },
    cancel() {
      cancelled = true;
      void chunks.return?.();
    },
  });
}

/** Proxies close a connection that stays silent. */
async function* keptAlive(frames: AsyncIterable<string>): AsyncGenerator<string> {
  let sentAt = Date.now();
  for await (const text of frames) {
    const chunk = text || (Date.now() - sentAt > KEEP_ALIVE_MS ? ": keep-alive\n\n" : "");
    if (chunk) sentAt = Date.now();
    yield chunk;
  }
}

/** While it has nothing to send, `frames` must yield an empty string now and then. */
export function eventStream(frames: AsyncIterable<string>): Response {
  return new Response(streamOf(keptAlive(frames)), {
    headers: {
      "Content-Type": "text/event-stream",
      "Cache-Control": "no-store, no-transform",
      "X-Accel-Buffering": "no",
    },
  });
}

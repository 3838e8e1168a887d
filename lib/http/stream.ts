const KEEP_ALIVE_MS = 15_000;

/** Asks for the next chunk only when the reader has taken the last, so a reader that stalls costs one chunk. */
export function streamOf(chunks: AsyncIterator<string>, keepAlive?: string): ReadableStream<Uint8Array> {
  let timer: NodeJS.Timeout | undefined;
  let cancelled = false;
  return new ReadableStream({
    start(controller) {
      // Next holds the headers back until the first chunk.
      controller.enqueue(new Uint8Array());
      if (!keepAlive) return;
      timer = setInterval(
        () => controller.desiredSize === 1 && controller.enqueue(Buffer.from(keepAlive)),
        KEEP_ALIVE_MS,
      );
    },
    async pull(controller) {
      const next = await chunks.next().catch((error: unknown) => {
        clearInterval(timer);
        throw error;
      });
      if (cancelled) return;
      if (!next.done) return controller.enqueue(Buffer.from(next.value));
      clearInterval(timer);
      controller.close();
    },
    cancel() {
      cancelled = true;
      clearInterval(timer);
      void chunks.return?.();
    },
  });
}

export function eventStream(frames: AsyncIterator<string>): Response {
  return new Response(streamOf(frames, ": keep-alive\n\n"), {
    headers: {
      "Content-Type": "text/event-stream",
      "Cache-Control": "no-store, no-transform",
      "X-Accel-Buffering": "no",
    },
  });
}

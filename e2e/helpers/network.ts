import { once } from "node:events";
import { createServer, type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";

/** What becomes of a request. One that is `unanswered` reaches the app, and its answer is lost. */
export type Fate = "passes" | "fails" | "hangs" | "unanswered" | "bad gateway";

/** The way between a browser and the app. A service worker's own requests come through it too, in any browser. */
export async function startNetwork(port: number, appPort: number) {
  const network = {
    url: `http://localhost:${port}`,
    fate: (_request: IncomingMessage): Fate => "passes",
    /** Stands in for a new release. */
    rewriteWorker: undefined as ((script: string) => string) | undefined,
    set(fate: Fate) {
      network.fate = () => fate;
      if (fate === "fails") server.closeAllConnections();
    },
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };

  const server = createServer((incoming, outgoing) => {
    const fate = network.fate(incoming);
    if (fate === "hangs") return;
    if (fate === "fails") return void outgoing.destroy();
    if (fate === "bad gateway") return void outgoing.writeHead(502).end("Bad gateway");
    const rewrite = incoming.url?.includes("/service-worker/") && network.rewriteWorker;
    const { method, url: path } = incoming;
    const headers = rewrite ? { host: incoming.headers.host } : incoming.headers;
    const onward = request({ host: "127.0.0.1", port: appPort, method, path, headers }, async (answer) => {
      if (fate === "unanswered") return void outgoing.destroy();
      if (!rewrite) return void answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers));
      const { "content-length": _length, etag: _etag, ...kept } = answer.headers;
      outgoing.writeHead(200, kept).end(rewrite(await text(answer)));
    });
    incoming.pipe(onward).on("error", () => outgoing.destroy());
    outgoing.on("close", () => onward.destroy());
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return network;
}

import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { duffel } from "./duffel";
import { frankfurter } from "./frankfurter";
import { openMeteo } from "./open-meteo";
import { osrm } from "./osrm";
import { photon } from "./photon";
import type { MockReply, MockRequest, MockService } from "./service";
import { transitous } from "./transitous";
import { wikidata } from "./wikidata";
import { wikipedia } from "./wikipedia";
import { wikivoyage } from "./wikivoyage";

const SERVICES = {
  "open-meteo": openMeteo,
  frankfurter,
  wikivoyage,
  wikipedia,
  wikidata,
  photon,
  osrm,
  transitous,
  duffel,
};

type Behaviour =
  | "normal"
  | "empty"
  | "error"
  /** A 429 that asks for two minutes' peace. */
  | "rate-limited"
  /** Never answers. */
  | "silent"
  /** Drops the connection. */
  | "unreachable"
  | { delayMs: number }
  /** This very reply. A body that is a string is sent as it is. */
  | (MockReply & { only?: "GET" | "POST" });

function replyTo(
  request: MockRequest,
  service: MockService,
  behaviour: Behaviour,
  state: Parameters<MockService["answer"]>[1],
): MockReply {
  if (behaviour === "empty") return { body: service.empty(request) };
  if (behaviour === "error") return { status: 503, body: service.errorBody("Service unavailable") };
  if (behaviour === "rate-limited")
    return {
      status: 429,
      headers: { "retry-after": "120" },
      body: service.errorBody("Request limit exceeded"),
    };
  return typeof behaviour === "object" &&
    "body" in behaviour &&
    (behaviour.only ?? request.method) === request.method
    ? behaviour
    : service.answer(request, state);
}

/**
 * All the providers on one loopback port. Give `env` to the app; add a `DUFFEL_ACCESS_TOKEN` that starts
 * `duffel_test_` or `duffel_live_` for flight offers. The forecast starts `today`.
 */
export async function startMockProviders({ today = new Date().toISOString().slice(0, 10) } = {}) {
  const requests: MockRequest[] = [];
  const behaviours = new Map<string, Behaviour>();
  const inFlight = new Set<MockRequest>();
  const oneAtATime = pLimit(1);
  const services = new Map<string, MockService>(Object.entries(SERVICES));

  const server = createServer((incoming, response) => {
    void (async () => {
      const url = new URL(incoming.url ?? "/", "http://localhost");
      const [, name = "", path = ""] = /^\/([^/]+)(.*)/.exec(url.pathname) ?? [];
      const service = services.get(name);
      if (!service) return void response.writeHead(404).end();
      const { method = "GET", headers } = incoming;
      const request = {
        service: name,
        at: Date.now(),
        method,
        path,
        query: url.searchParams,
        headers,
        body: await text(incoming),
      };
      requests.push(request);
      inFlight.add(request);
      response.on("close", () => inFlight.delete(request));
      const isOwn = (other: MockRequest) => other.service === name;
      const isRefused =
        [...inFlight].filter(isOwn).length > (service.longestQueue ?? Infinity) ||
        (service.allowanceLeft?.(
          requests.filter((other) => isOwn(other) && other.at > Date.now() - 60_000),
        ) ?? 0) < 0;

      const behaviour = isRefused ? "rate-limited" : (behaviours.get(name) ?? "normal");
      if (behaviour === "silent") return;
      if (behaviour === "unreachable") return void response.destroy();
      if (typeof behaviour === "object" && "delayMs" in behaviour)
        await (service.longestQueue ? oneAtATime(sleep, behaviour.delayMs) : sleep(behaviour.delayMs));
      const reply = replyTo(request, service, behaviour, { today, earlier: requests });
      response.writeHead(reply.status ?? 200, { "content-type": "application/json", ...reply.headers });
      response.end(typeof reply.body === "string" ? reply.body : JSON.stringify(reply.body));
    })().catch(() => response.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  const origin = `http://127.0.0.1:${typeof address === "object" ? address?.port : ""}`;

  return {
    env: {
      OFFLINE: "0",
      OPEN_METEO_URL: `${origin}/open-meteo`,
      OPEN_METEO_ARCHIVE_URL: `${origin}/open-meteo`,
      FRANKFURTER_URL: `${origin}/frankfurter`,
      WIKIVOYAGE_URL: `${origin}/wikivoyage`,
      // A browser loads its images, and the browser tests allow no host but this one.
      WIKIPEDIA_URL: `${origin.replace("127.0.0.1", "localhost")}/wikipedia`,
      WIKIDATA_URL: `${origin}/wikidata`,
      OSRM_URL: `${origin}/osrm`,
      PHOTON_URL: `${origin}/photon`,
      DUFFEL_URL: `${origin}/duffel`,
    },
    /** For `TRANSITOUS_URL`, which turns timetables on. */
    transitousUrl: `${origin}/transitous`,
    requests,
    behave(service: keyof typeof SERVICES | "all", behaviour: Behaviour) {
      for (const name of service === "all" ? services.keys() : [service]) behaviours.set(name, behaviour);
    },
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}

// Keeps the app's code, and one page with nothing personal in it, which shows the trips that the device holds.
// No other page and no answer of the API is ever stored, so none can be stale or outlast its owner.
import { NetworkOnly, type PrecacheEntry, type RuntimeCaching, Serwist, type SerwistPlugin } from "serwist";

/** scripts/list-precache.js puts it at the head of the built worker. */
declare const self: { PRECACHE: PrecacheEntry[] };

const OFFLINE_PAGE = "/offline";
/** The network timeout. On a very weak signal a request can hang without ever failing. */
const PATIENCE_SECONDS = 8;

/** Files whose address is the same in every release are cached under another, so the network is tried first. */
const storedAs = (path: string) => `${path}?stored`;

const serwist = new Serwist({
  precacheEntries: self.PRECACHE.map((entry) =>
    entry.revision ? { ...entry, url: storedAs(entry.url) } : entry,
  ),
  // Vercel adds its deployment's id to the addresses of scripts.
  precacheOptions: { ignoreURLParametersMatching: [/^dpl$/], concurrency: 4 },
  skipWaiting: true,
  clientsClaim: true,
  navigationPreload: true,
});

function orStored(pathOf: (request: Request) => string): SerwistPlugin {
  const stored = (request: Request) => serwist.matchPrecache(storedAs(pathOf(request)));
  return { handlerDidError: ({ request }) => stored(request) };
}

/** Shows the offline page when a proxy reports that the server is down. */
const outageFails: SerwistPlugin = {
  handlerWillRespond: async ({ response }) =>
    ([502, 503, 504].includes(response.status) && (await serwist.matchPrecache(storedAs(OFFLINE_PAGE)))) ||
    response,
};

const toOfflinePage = [orStored(() => OFFLINE_PAGE), outageFails];
const isPage = (request: Request, url: URL) =>
  request.mode === "navigate" && !url.pathname.startsWith("/api/");

const routes: RuntimeCaching[] = [
  {
    // The offline page's link back online has a query, which skips the timeout so that a slow server can be reached.
    matcher: ({ request, url }) => isPage(request, url) && /^\/(t\/.+)?$/.test(url.pathname) && !url.search,
    handler: new NetworkOnly({ networkTimeoutSeconds: PATIENCE_SECONDS, plugins: toOfflinePage }),
  },
  {
    matcher: ({ request, url }) => isPage(request, url),
    handler: new NetworkOnly({ plugins: toOfflinePage }),
  },
  // Handles other navigations, such as downloads, which the browser would request again after the preload.
  { matcher: ({ request }) => request.mode === "navigate", handler: new NetworkOnly() },
  {
    matcher: ({ url, sameOrigin }) => sameOrigin && url.pathname.startsWith("/vendor/"),
    handler: new NetworkOnly({
      networkTimeoutSeconds: PATIENCE_SECONDS,
      plugins: [orStored(({ url }) => new URL(url).pathname)],
    }),
  },
];

for (const { matcher, handler } of routes) serwist.registerCapture(matcher, handler);
serwist.addEventListeners();

const isCurrent = async ({ src }: HTMLScriptElement) =>
  !src.includes("/_next/static/") || (await caches.match(src, { ignoreSearch: true })) !== undefined;

/** Once a worker is active it holds just its own release's files, so a page with other scripts is from an older one. */
async function isOutdated(worker: ServiceWorker): Promise<boolean> {
  if (worker.state === "activating")
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  return (await Promise.all([...document.scripts].map(isCurrent))).includes(false);
}

/** Has the app's code kept for use offline, and calls back when a new release has replaced this page's. */
export function installWorker(onOutdated: () => void, signal: AbortSignal) {
  // There is none over plain HTTP, which is how a phone reaches a laptop.
  if (process.env.NODE_ENV !== "production" || !("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;

  async function look() {
    await navigator.serviceWorker.register(new URL("./service-worker.ts", import.meta.url), { scope: "/" });
    await (await workers.getRegistration())?.update();
  }
  // Without a connection this fails, and is tried again when there is one.
  const lookIfShown = () => document.hidden || void look().catch(() => {});

  async function check() {
    if (workers.controller && (await isOutdated(workers.controller))) onOutdated();
  }
  workers.addEventListener("controllerchange", () => void check(), { signal });
  // An installed app is resumed for weeks without ever being loaded again.
  document.addEventListener("visibilitychange", lookIfShown, { signal });
  addEventListener("online", lookIfShown, { signal });
  lookIfShown();

  // Otherwise a phone that is short of room may drop the trips. In a tab, Firefox would ask the traveller.
  if (matchMedia("(display-mode: standalone)").matches) void navigator.storage.persist();
}

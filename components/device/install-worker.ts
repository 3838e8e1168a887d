const isCurrent = async ({ src }: HTMLScriptElement) =>
  !src.includes("/_next/static/") || (await caches.match(src, { ignoreSearch: true })) !== undefined;

/** Once a worker is active it holds just its own release's files, so a page with other scripts is from an older one. */
async function isOutdated(worker: ServiceWorker): Promise<boolean> {
  if (worker.state === "activating")
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  return (await Promise.all([...document.scripts].map(isCurrent))).includes(false);
}

/** Registers the service worker that stores the app offline, and calls back when a new release replaces this page's. */
export function installWorker(onOutdated: () => void, signal: AbortSignal) {
  // Service workers are unavailable over plain HTTP, as when a phone opens the app over a local network.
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
  // An installed app can run for weeks without a reload, so it checks for a release whenever it is shown.
  document.addEventListener("visibilitychange", lookIfShown, { signal });
  addEventListener("online", lookIfShown, { signal });
  lookIfShown();

  // Keeps a full phone from evicting the trips. Only in an installed app: in a tab, Firefox would show a prompt.
  if (matchMedia("(display-mode: standalone)").matches) void navigator.storage.persist();
}

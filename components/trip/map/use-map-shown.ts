import { useSyncExternalStore } from "react";

const KEY = "tripwright:map";
const listeners = new Set<() => void>();
let shown: boolean | undefined;

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

// A browser that blocks storage throws at any use of it. The choice then lasts for the page.
function read(): boolean {
  try {
    return (shown ??= localStorage.getItem(KEY) === "true");
  } catch {
    return false;
  }
}

function show(next: boolean) {
  shown = next;
  for (const listener of listeners) listener();
  try {
    localStorage.setItem(KEY, String(next));
  } catch {}
}

/** The map is a megabyte of code, so it waits to be asked for; after that the browser remembers. */
export const useMapShown = () => [useSyncExternalStore(subscribe, read, () => false), show] as const;

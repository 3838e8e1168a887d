import { useSyncExternalStore } from "react";

const KEY = "tripwright:keeps-trips";
const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

// A browser that blocks storage throws at any use of it, and keeps no trips.
function keepsTrips(): boolean {
  try {
    return localStorage.getItem(KEY) !== null;
  } catch {
    return false;
  }
}

export function noteKeepsTrips() {
  localStorage.setItem(KEY, "true");
  for (const listener of listeners) listener();
}

/** Whether this device has ever kept a trip. Until it has, no page loads the code for that. */
export const useKeepsTrips = () => useSyncExternalStore(subscribe, keepsTrips, () => false);

/** Takes one trip off this device, or all of them, with any changes that were waiting. */
export async function clearDevice(threadId?: string) {
  // Should this fail, the next page finds that the server no longer gives those trips, and drops them.
  if (keepsTrips()) await import("./store").then(({ forget }) => forget(threadId)).catch(() => {});
}

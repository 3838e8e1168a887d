import { useState, useSyncExternalStore } from "react";
import { useHydrated } from "@/components/ui/use-hydrated";
import { MINUTE_MS } from "@/lib/trip/basics/time";

const CHECK_EVERY_MS = 5000;

/** A sleeping device runs no timers, so the clock is also read on coming back to the page. */
function watchClock(onChange: () => void) {
  const timer = setInterval(onChange, CHECK_EVERY_MS);
  document.addEventListener("visibilitychange", onChange);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", onChange);
  };
}

/** The present minute by the device's clock. Until the page has hydrated, it is the one that the server gave. */
export const useNow = (atRender?: number) =>
  useSyncExternalStore(
    watchClock,
    () => Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS,
    () => atRender,
  );

/** The time when the page opened, for what must not change while it is being read. */
export function useOpenedAt(atRender: number): number {
  const [openedAt] = useState(Date.now);
  return useHydrated() ? openedAt : atRender;
}

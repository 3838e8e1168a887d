import { type RefObject, useEffect, useRef, useSyncExternalStore } from "react";
import type { AgendaDay } from "@/lib/trip/agenda";
import { localDate } from "@/lib/trip/time";
import { travellerNow } from "../traveller-now";
import { dayElement } from "./elements";

const CHECK_EVERY_MS = 30_000;

/** A sleeping device runs no timers, so the date is also read on coming back to the page. */
function watchDate(onChange: () => void) {
  const timer = setInterval(onChange, CHECK_EVERY_MS);
  document.addEventListener("visibilitychange", onChange);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", onChange);
  };
}

/** The date on the traveller's device, which the server does not know. A trip that is under way opens at it. */
export function useToday(days: AgendaDay[], scrollerRef: RefObject<HTMLElement | null>): string | undefined {
  const today = useSyncExternalStore(
    watchDate,
    () => localDate(travellerNow()),
    () => undefined,
  );
  const hasOpened = useRef(false);
  const key = days.slice(1).find(({ date }) => date === today)?.key;

  useEffect(() => {
    const day = key && dayElement(scrollerRef.current, key);
    // Midnight must not scroll the page from under whoever is reading it.
    if (!day || hasOpened.current) return undefined;
    // A phone hides the trip at first, and what is hidden cannot be scrolled.
    const shown = new ResizeObserver(() => {
      if (day.offsetHeight === 0) return;
      day.scrollIntoView();
      hasOpened.current = true;
      shown.disconnect();
    });
    shown.observe(day);
    return () => shown.disconnect();
  }, [key, scrollerRef]);

  return today;
}

import { type RefObject, useEffect, useRef } from "react";
import { dayElement } from "./elements";

/** Scrolls to a day, once. */
export function useOpenAt(key: string | undefined, scrollerRef: RefObject<HTMLElement | null>): void {
  const hasOpened = useRef(false);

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
}

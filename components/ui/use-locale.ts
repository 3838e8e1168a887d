import { useDeferredValue, useSyncExternalStore } from "react";

const SERVER_LOCALE = "en-GB";

function subscribe(onChange: () => void) {
  addEventListener("languagechange", onChange);
  return () => removeEventListener("languagechange", onChange);
}

// Chromium on Linux can report "en-US@posix", which Intl refuses.
export const browserLocale = () => navigator.language.replace(/@.*/, "");

/** The server's locale until the page has hydrated. The browser's follows in a render that input can interrupt. */
export function useLocale(): string {
  return useDeferredValue(useSyncExternalStore(subscribe, browserLocale, () => SERVER_LOCALE));
}

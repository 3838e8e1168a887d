import dynamic from "next/dynamic";

// With no `loading`, a stored thread's text is in the server's HTML in its place, and is not swapped in later.
export const Markdown = dynamic(async () => (await import("./markdown")).Markdown);
export const ToolCallView = dynamic(async () => (await import("./tools/tool-call")).ToolCallView);
export const TripPane = dynamic(async () => (await import("@/components/trip/trip-pane")).TripPane);

/** Called at the first sign of a request, so that the reply never waits for code. */
export function preloadForRun() {
  // A module that has failed to load once is not asked for again.
  if (!navigator.onLine) return;
  void Promise.allSettled([
    import("./markdown"),
    import("./tools/tool-call"),
    import("@/components/trip/trip-pane"),
  ]);
}

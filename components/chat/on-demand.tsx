import { type ComponentType, lazy, type ReactNode, Suspense, useState } from "react";
import { Fallback } from "@/components/ui/fallback";

/** A component whose code is not in the first load. `standIn` shows while it loads, and if it fails. */
function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const Lazy = lazy(async () => ({ default: await load() }));
  // React holds a Suspense fallback for 300 ms even when the code is there, so preloaded code goes round it.
  let Preloaded: ComponentType<Props> | undefined;

  function OnDemand(props: Props & { standIn: ReactNode }) {
    const [View] = useState(() => Preloaded ?? Lazy);
    const view = <View {...props} />;
    // Preloaded code gets no Suspense boundary, under which the server would stream its HTML out of place.
    return (
      <Fallback to={props.standIn}>
        {View === Lazy ? <Suspense fallback={props.standIn}>{view}</Suspense> : view}
      </Fallback>
    );
  }

  const provide = (View: ComponentType<Props>) => void (Preloaded = View);
  return Object.assign(OnDemand, { provide, preload: () => load().then(provide) });
}

export const Markdown = onDemand(async () => (await import("./turns/markdown")).Markdown);
export const ToolCallView = onDemand(async () => (await import("./tools/tool-call")).ToolCallView);
export const Choices = onDemand(async () => (await import("./questions/choices")).Choices);
export const Delegations = onDemand(async () => (await import("./cards/delegations")).Delegations);
export const TripPane = onDemand(async () => (await import("@/components/trip/trip-pane")).TripPane);

let isServerWoken = false;

/** Called at the first sign of a request, so that the reply never waits for code, here or on the server. */
export function preloadForRun() {
  // A failed import is never retried, so none is attempted while offline.
  if (!navigator.onLine) return;
  void Promise.allSettled([
    ...[Markdown, ToolCallView, TripPane, Choices, Delegations].map(({ preload }) => preload()),
    !isServerWoken && fetch("/api/ready"),
  ]);
  isServerWoken = true;
}

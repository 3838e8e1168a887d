import { Suspense } from "react";
import { TripPane } from "./on-demand";
import { useThread, useView } from "./store/use-thread";

function Waiting() {
  return (
    <div className="p-6">
      <div aria-hidden className="*:bg-ink/6 space-y-4 *:animate-pulse *:rounded-lg">
        <div className="h-7 w-2/3" />
        <div className="h-4 w-1/2" />
        <div className="h-40" />
      </div>
      <p className="text-muted mt-4 text-sm">Loading the trip. If it does not come, reload the page.</p>
    </div>
  );
}

export function TripColumn({ title, mapStyleUrl }: { title: string; mapStyleUrl?: string }) {
  const thread = useThread();
  const stored = useView((view) => view.status === "stored");
  const state = useView((view) => view.transcript.state);
  const live = useView((view) => view.transcript.live?.edit === false);
  const canUndo = useView((view) => view.transcript.undoDepth > 0);
  const shareUrl = useView((view) => view.shareUrl);

  // With a boundary of its own, a stored thread's composer need not wait for the pane's code.
  return (
    <Suspense fallback={<Waiting />}>
      <TripPane
        threadId={stored ? thread.id : undefined}
        onEdit={thread.edit}
        standIn={<Waiting />}
        {...{ title, state, live, canUndo, shareUrl, mapStyleUrl }}
      />
    </Suspense>
  );
}

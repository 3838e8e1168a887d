import { Suspense } from "react";
import { Fallback } from "@/components/ui/fallback";
import { TripPane } from "./on-demand";
import { useThread, useView } from "./store/use-thread";

function Skeleton() {
  return (
    <div aria-hidden className="*:bg-ink/6 space-y-4 p-6 *:animate-pulse *:rounded-lg">
      <div className="h-7 w-2/3" />
      <div className="h-4 w-1/2" />
      <div className="h-40" />
      <div className="h-24" />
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

  return (
    <Fallback
      to={
        <p className="text-muted p-6 text-sm">
          The trip could not be shown. It is safe: reload the page to see it.
        </p>
      }
    >
      <Suspense fallback={<Skeleton />}>
        <TripPane
          threadId={stored ? thread.id : undefined}
          onEdit={thread.edit}
          {...{ title, state, live, canUndo, shareUrl, mapStyleUrl }}
        />
      </Suspense>
    </Fallback>
  );
}

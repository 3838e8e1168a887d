import { Activity } from "react";
import { Skeleton } from "@/components/trip/parts/skeleton";
import { TripPane } from "./on-demand";
import { useThread, useView } from "./store/use-thread";

function Waiting() {
  return (
    <>
      <Skeleton />
      <p className="text-muted px-6 text-sm">Loading the trip. If it does not come, reload the page.</p>
    </>
  );
}

export function TripColumn({ title, mapStyleUrl }: { title: string; mapStyleUrl?: string }) {
  const thread = useThread();
  const stored = useView((view) => view.status === "stored");
  const state = useView((view) => view.transcript.state);
  const live = useView((view) => view.transcript.live?.edit === false);
  const revision = useView((view) => (view.transcript.live?.edit === false ? undefined : view.revision));
  const canUndo = useView((view) => view.transcript.undoDepth > 0);
  const membership = useView((view) => view.membership);

  // `Activity` lets the composer hydrate before the pane. Suspense would too, but the server would stream the pane out
  // of place, and an early update would leave that extra copy in the page.
  return (
    <Activity>
      <TripPane
        threadId={stored ? thread.id : undefined}
        log={{ revision, edit: thread.edit, catchUp: thread.catchUp }}
        onSay={thread.send}
        standIn={<Waiting />}
        {...{ title, state, live, canUndo, mapStyleUrl, membership }}
      />
    </Activity>
  );
}

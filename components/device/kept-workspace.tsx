import { useEffect, useMemo } from "react";
import { Workspace, type WorkspaceProps } from "@/components/trip/workspace";
import { stateSchema } from "@/lib/trip/state";
import { Freshness } from "./freshness";
import { withWaiting } from "./small-edits";
import { keep } from "./store";
import { syncSoon, useReachable } from "./sync";
import { type SendEdit, useEditQueue } from "./use-edit-queue";
import { NOTHING_KEPT, useKept } from "./use-kept";

/** What the page has of the thread's log. The offline page has none. */
type Log = {
  /** The revision of `state`. Absent while the planner is at work. */
  revision: number | undefined;
  edit: SendEdit;
  catchUp: () => Promise<void>;
};

export type KeptProps = Omit<WorkspaceProps, "onEdit" | "revision"> & { log?: Log };

/** The workspace, with its trip kept on the device, and with the edits that wait there shown as made. */
export function KeptWorkspace({ log, state: given, ...props }: KeptProps) {
  const { threadId, title, membership } = props;
  const { revision: logged, catchUp } = log ?? {};
  const { trips, edits, copy } = useKept(threadId) ?? NOTHING_KEPT;
  const isReachable = useReachable();

  useEffect(() => {
    if (threadId === undefined || logged === undefined) return;
    // A browser that is full, or forbids storage, still shows the trip. The export dialog says that it is not kept.
    keep({ id: threadId, title, revision: logged, state: given, membership }).catch(() => {});
  }, [threadId, title, logged, given, membership]);
  // Syncs on unmount, in case the trip is leaving the page because it was deleted.
  useEffect(() => syncSoon, []);

  // Queued edits are sent in the background, so the device's copy can be newer than the page's log.
  const ahead = logged !== undefined && copy && copy.revision > logged ? copy : undefined;
  useEffect(() => void (ahead && catchUp?.()), [ahead, catchUp]);

  const waiting = useMemo(
    () => edits.filter((edit) => edit.threadId === threadId && !edit.refusal),
    [edits, threadId],
  );
  const stored = useMemo(() => (ahead && stateSchema.safeParse(ahead.state).data) ?? given, [ahead, given]);
  const state = useMemo(
    () =>
      withWaiting(
        stored,
        waiting.flatMap(({ operations }) => operations),
      ),
    [stored, waiting],
  );
  const revision = ahead?.revision ?? logged ?? copy?.revision ?? 0;
  const { edit, seenRevision } = useEditQueue({
    threadId,
    title,
    revision,
    isAhead: !!ahead,
    state,
    waiting,
    send: log?.edit,
  });

  return (
    <div className="flex h-full flex-col print:block">
      <Freshness
        checkedAt={(isReachable ?? log) ? undefined : trips.find(({ id }) => id === threadId)?.checkedAt}
        waiting={waiting}
      />
      <div className="min-h-0 flex-1">
        <Workspace
          {...props}
          state={state}
          canUndo={props.canUndo || waiting.length > 0}
          onEdit={edit}
          revision={seenRevision}
        />
      </div>
    </div>
  );
}

import { clsx } from "clsx";
import dynamic from "next/dynamic";
import { useCallback, useEffect, useMemo, useRef, useState } from "react";
import { KeepTrips } from "@/components/account/keep-trips";
import { messageOf } from "@/components/ui/api";
import { Dialog } from "@/components/ui/dialog";
import { Fallback } from "@/components/ui/fallback";
import { isFocusLost } from "@/components/ui/is-focus-lost";
import type { Membership } from "@/lib/trip/group/members";
import type { State } from "@/lib/trip/state";
import { type Edit, type Editing, EditingContext, type Editor } from "./changing/editing";
import { DropZone } from "./exchange/drop-zone";
import { PrintSheet } from "./exchange/print-sheet";
import { NotLoaded } from "./parts/not-loaded";
import type { EditNotice } from "./changing/notice";
import { NoticeBar } from "./changing/notice-bar";
import { Skeleton } from "./parts/skeleton";
import { Toolbar, type View } from "./toolbar";
import { TripView } from "./trip-view";
import { useFormEdit } from "./changing/use-form-edit";
import { usePreview } from "./changing/use-preview";

// With `loading`, each waits in its own place, and does not take the timeline away meanwhile.
const BriefForm = dynamic(async () => (await import("./brief/brief-form")).BriefForm, {
  ssr: false,
  loading: Skeleton,
});
const OpenEditor = dynamic(async () => (await import("./editors/open-editor")).OpenEditor, {
  ssr: false,
  loading: () => null,
});
const GroupView = dynamic(async () => (await import("./group/group-view")).GroupView, {
  ssr: false,
  loading: Skeleton,
});

export type WorkspaceProps = {
  threadId: string | undefined;
  title: string;
  state: State;
  live: boolean;
  canUndo: boolean;
  /** Absent when the server is offline. */
  mapStyleUrl?: string;
  /** Stores edits in the order given. Resolves once `state` is fresh. */
  onEdit: Edit;
  onSay?: Editing["say"];
  /** The revision of the state now on screen. */
  revision: () => number;
  membership?: Membership;
};

export function Workspace({
  threadId,
  title,
  state,
  live,
  canUndo,
  onEdit,
  onSay,
  membership,
  ...props
}: WorkspaceProps) {
  const { trip, edit: store } = usePreview(state, onEdit);
  const { brief, group } = state;
  const votes = brief?.votes;
  const [chosenView, setChosenView] = useState<View | "Outcome">();
  const [editor, setEditor] = useState<Editor>();
  const [notice, setNotice] = useState<EditNotice>();
  // What the form's edit led to is only known here, from the fresh state.
  if (chosenView === "Outcome") setChosenView(state.question || !trip ? "Details" : "Days");
  if (live && notice) setNotice(undefined);
  const view = !trip ? "Details" : chosenView === "Details" || chosenView === "Group" ? chosenView : "Days";

  const change = group?.recent?.at(-1);
  const [heard, setHeard] = useState(change?.runId);
  if (change && !live && change.runId !== heard) {
    setHeard(change.runId);
    if (change.by !== membership?.you && notice?.kind !== "refused") setNotice({ kind: "heard", change });
  }
  const changedBy = group?.changedBy ?? membership?.founder;

  // Focus can be lost when the days replace the form, or when the last undo removes the Undo button.
  const paneRef = useRef<HTMLElement>(null);
  useEffect(() => {
    if ((chosenView ?? notice) && notice?.kind !== "heard" && isFocusLost())
      paneRef.current?.focus({ preventScroll: true });
  }, [notice, chosenView]);

  const edit = useCallback<Edit>(
    async (operations, seen) => {
      const before = await store(operations, seen);
      const kind = operations[0]?.op === "undo" ? "undone" : "changed";
      // An expense changes nothing in the trip, and shows where it was entered.
      setNotice(
        before && !operations.every(({ op }) => op.endsWith("_expense")) ? { kind, before } : undefined,
      );
    },
    [store],
  );
  const inDetails = useFormEdit(edit, props.revision);
  const inEditor = useFormEdit(edit, props.revision);
  const { begin } = inEditor;
  const editing = useMemo<Editing>(
    () => ({
      paused: live,
      say: onSay,
      membership,
      votes,
      open(opened) {
        begin();
        setEditor(opened);
      },
      apply: (...operations) =>
        void edit(operations).catch((error: unknown) =>
          setNotice({ kind: "refused", message: messageOf(error) }),
        ),
    }),
    [edit, onSay, live, membership, votes, begin],
  );

  return (
    <section
      ref={paneRef}
      tabIndex={-1}
      aria-label="Trip"
      className="@container relative flex h-full flex-col outline-none"
    >
      <EditingContext value={editing}>
        {(trip || canUndo) && (
          <Toolbar
            view={trip && view}
            onView={setChosenView}
            canUndo={canUndo}
            editing={editing}
            whose={changedBy === membership?.you ? undefined : changedBy}
          />
        )}
        {trip && (
          <div className={clsx("min-h-0 flex-1 flex-col", view === "Days" ? "flex" : "hidden")}>
            <TripView title={title} brief={brief} trip={trip} mapStyleUrl={props.mapStyleUrl} />
            <KeepTrips />
          </div>
        )}
        {trip && threadId && view === "Group" && (
          <Fallback to={<NotLoaded what="This part of the page" />}>
            <GroupView {...{ threadId, brief, trip, group, editing }} />
          </Fallback>
        )}
        {!trip && live && !chosenView && <Skeleton />}
        {/* Kept once opened, so that a look at the days does not lose what was typed. */}
        {(chosenView ?? (!trip && !live)) && (
          <div className={clsx("peer/form min-h-0 flex-1", view !== "Details" && "hidden")}>
            <Fallback to={<NotLoaded what="The form" />}>
              <BriefForm
                state={state}
                paused={live}
                edit={inDetails.submit}
                onBegin={inDetails.begin}
                onSubmitted={() => setChosenView("Outcome")}
              />
            </Fallback>
          </div>
        )}
        <NoticeBar
          notice={notice}
          trip={state.trip}
          paused={live}
          onUndo={canUndo ? () => editing.apply({ op: "undo" }) : undefined}
          onClose={setNotice}
        />
      </EditingContext>
      {editor && (
        <Fallback
          to={
            <Dialog title="Not available" onClose={() => setEditor(undefined)}>
              <NotLoaded what="This part of the page" />
            </Dialog>
          }
        >
          <OpenEditor
            {...{ editor, brief, trip, threadId, membership }}
            edit={inEditor.submit}
            paused={live}
            onOpen={setEditor}
          />
        </Fallback>
      )}
      <DropZone onDrop={(files) => setEditor({ name: "import", files })} />
      {trip && <PrintSheet title={title} brief={brief} trip={trip} />}
    </section>
  );
}

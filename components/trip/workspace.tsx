import { clsx } from "clsx";
import dynamic from "next/dynamic";
import { useCallback, useEffect, useMemo, useRef, useState } from "react";
import { KeepTrips } from "@/components/account/keep-trips";
import { messageOf } from "@/components/ui/api";
import { Dialog } from "@/components/ui/dialog";
import { Fallback } from "@/components/ui/fallback";
import { isFocusLost } from "@/components/ui/is-focus-lost";
import { type Edit, type Editing, EditingContext, type Editor } from "./editing";
import { DropZone } from "./exchange/drop-zone";
import { PrintSheet } from "./exchange/print-sheet";
import { NotLoaded } from "./not-loaded";
import type { Notice } from "./notice";
import { NoticeBar } from "./notice-bar";
import { Skeleton } from "./skeleton";
import { Toolbar, type View } from "./toolbar";
import type { WorkspaceProps } from "./trip-pane";
import { TripView } from "./trip-view";
import { usePreview } from "./use-preview";

// With `loading`, each waits in its own place, and does not take the timeline away meanwhile.
const BriefForm = dynamic(async () => (await import("./brief/brief-form")).BriefForm, {
  ssr: false,
  loading: Skeleton,
});
const OpenEditor = dynamic(async () => (await import("./editors/open-editor")).OpenEditor, {
  ssr: false,
  loading: () => null,
});

export function Workspace({ threadId, title, state, live, canUndo, onEdit, ...props }: WorkspaceProps) {
  const { trip, edit: store } = usePreview(state, onEdit);
  const { brief } = state;
  const [chosenView, setChosenView] = useState<View | "Outcome">();
  const [editor, setEditor] = useState<Editor>();
  const [notice, setNotice] = useState<Notice>();
  // What the form's edit led to is only known here, from the fresh state.
  if (chosenView === "Outcome") setChosenView(state.question || !trip ? "Details" : "Days");
  if (live && notice) setNotice(undefined);
  const view = trip && chosenView !== "Details" ? "Days" : "Details";

  // The form gives way to the days, and an Undo button goes with the last change that it can take back.
  const paneRef = useRef<HTMLElement>(null);
  useEffect(() => {
    if ((chosenView ?? notice) && isFocusLost()) paneRef.current?.focus({ preventScroll: true });
  }, [notice, chosenView]);

  const edit = useCallback<Edit>(
    async (operations) => {
      const before = await store(operations);
      setNotice(before && { kind: operations[0]?.op === "undo" ? "undone" : "changed", before });
    },
    [store],
  );
  const editing = useMemo<Editing>(
    () => ({
      paused: live,
      open: setEditor,
      apply: (...operations) =>
        void edit(operations).catch((error: unknown) =>
          setNotice({ kind: "refused", message: messageOf(error) }),
        ),
    }),
    [edit, live],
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
          <Toolbar view={trip && view} onView={setChosenView} canUndo={canUndo} editing={editing} />
        )}
        {trip && (
          <div className={clsx("min-h-0 flex-1 flex-col", view === "Days" ? "flex" : "hidden")}>
            <TripView title={title} brief={brief} trip={trip} mapStyleUrl={props.mapStyleUrl} />
            <KeepTrips />
          </div>
        )}
        {!trip && live && !chosenView && <Skeleton />}
        {/* Kept once opened, so that a look at the days does not lose what was typed. */}
        {(chosenView ?? (!trip && !live)) && (
          <div className={clsx("peer/form min-h-0 flex-1", view !== "Details" && "hidden")}>
            <Fallback to={<NotLoaded what="The form" />}>
              <BriefForm
                state={state}
                paused={live}
                edit={edit}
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
          <OpenEditor {...{ editor, brief, trip, edit, threadId }} paused={live} onOpen={setEditor} />
        </Fallback>
      )}
      <DropZone onDrop={(files) => setEditor({ name: "import", files })} />
      {trip && <PrintSheet title={title} brief={brief} trip={trip} />}
    </section>
  );
}

import { clsx } from "clsx";
import { X } from "lucide-react";
import { useEffect, useState } from "react";
import { Button, IconButton } from "@/components/ui/button";
import { useLocale } from "@/components/ui/use-locale";
import type { Trip } from "@/lib/trip/trip";
import { describeNotice, type EditNotice } from "./notice";

const SHOWN_MS = 7000;

type Props = {
  notice: EditNotice | undefined;
  trip: Trip | undefined;
  paused: boolean;
  onUndo: (() => void) | undefined;
  onClose: (none: undefined) => void;
};

/** Says what an edit did, wherever the traveller has scrolled to. A refusal stays until it is dismissed. */
export function NoticeBar({ notice, trip, paused, onUndo, onClose }: Props) {
  const refused = notice?.kind === "refused";
  const locale = useLocale();
  const { lines = [], problem } = notice ? describeNotice(notice, trip, locale) : {};
  const [attended, setAttended] = useState<EditNotice>();

  useEffect(() => {
    if (!notice || refused || attended === notice) return undefined;
    const timer = setTimeout(onClose, SHOWN_MS, undefined);
    return () => clearTimeout(timer);
  }, [notice, refused, attended, onClose]);

  return (
    <div
      aria-live="polite"
      className="pointer-events-none absolute inset-x-3 bottom-3 z-10 flex justify-center peer-[:not(.hidden)]/form:bottom-18"
    >
      {paused && trip && (
        <p className="bg-sky-soft text-sky shadow-card rounded-full px-3 py-1 text-xs font-medium">
          Editing waits until the planner has finished
        </p>
      )}
      {notice && (
        <div
          role={refused ? "alert" : undefined}
          onPointerEnter={() => setAttended(notice)}
          onPointerLeave={() => setAttended(undefined)}
          onFocus={() => setAttended(notice)}
          className={clsx(
            "shadow-float pointer-events-auto flex max-w-lg items-center gap-1.5 rounded-xl border py-1.5 ps-3.5 pe-1.5 text-[0.8125rem] wrap-anywhere",
            refused ? "bg-danger-soft text-danger" : "bg-paper",
          )}
        >
          <div className="me-1 min-w-0">
            {lines.map((line) => (
              <p key={line}>{line}</p>
            ))}
            {problem && <p className="text-danger font-medium">{problem}</p>}
          </div>
          {notice.kind === "changed" && onUndo && (
            <Button size="small" className="shrink-0" onClick={onUndo}>
              Undo this
            </Button>
          )}
          <IconButton icon={X} label="Dismiss" onClick={() => onClose(undefined)} />
        </div>
      )}
    </div>
  );
}

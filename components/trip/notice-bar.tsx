import { clsx } from "clsx";
import { X } from "lucide-react";
import { useEffect, useState } from "react";
import { Button, IconButton } from "@/components/ui/button";

const SHOWN_MS = 7000;
const MOST_CHANGES = 2;

export type Notice = { kind: "changed" | "undone" } | { kind: "refused"; message: string };

type Props = {
  notice: Notice | undefined;
  changes: string[] | undefined;
  onUndo: (() => void) | undefined;
  onClose: (none: undefined) => void;
};

function linesOf(notice: Notice, changes: string[] = []): string[] {
  if (notice.kind === "refused") return [notice.message];
  if (notice.kind === "undone") return ["Undone."];
  if (changes.length <= MOST_CHANGES) return changes.length > 0 ? changes : ["Saved."];
  return [
    ...changes.slice(0, MOST_CHANGES),
    `And ${changes.length - MOST_CHANGES} more, under What changed.`,
  ];
}

/** Says what an edit did, wherever the traveller has scrolled to. A refusal stays until it is dismissed. */
export function NoticeBar({ notice, changes, onUndo, onClose }: Props) {
  const refused = notice?.kind === "refused";
  const [attended, setAttended] = useState<Notice>();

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
            {linesOf(notice, changes).map((line) => (
              <p key={line}>{line}</p>
            ))}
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

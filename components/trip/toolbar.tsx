import { clsx } from "clsx";
import { Download, Share2, TicketPlus, Undo2 } from "lucide-react";
import { Button } from "@/components/ui/button";
import type { Editing } from "./changing/editing";

const VIEWS = ["Days", "Details", "Group"] as const;
export type View = (typeof VIEWS)[number];

type Props = {
  /** Absent until there is a trip. */
  view: View | undefined;
  onView: (view: View) => void;
  canUndo: boolean;
  /** Who made the change that Undo takes back, if not the traveller. */
  whose?: string;
  editing: Editing;
};

export function Toolbar({
  view,
  onView,
  canUndo,
  whose,
  editing: { paused, apply, open, membership },
}: Props) {
  const undo = {
    label: "Undo",
    title: whose ? `Undo ${whose}’s change` : "Undo",
    icon: Undo2,
    disabled: paused || !canUndo,
    onClick: () => (whose ? open({ name: "undo", whose }) : apply({ op: "undo" })),
  };
  const tripActions = [
    {
      label: "Import",
      icon: TicketPlus,
      disabled: paused,
      onClick: () => open({ name: "import", files: [] }),
    },
    { label: "Export", icon: Download, onClick: () => open({ name: "export" }) },
    ...(membership?.owner === false
      ? []
      : [{ label: "Share", icon: Share2, onClick: () => open({ name: "share" }) }]),
  ];
  return (
    <div className="flex h-12 shrink-0 items-center border-b ps-2 pe-2 lg:h-14 @md:px-4">
      {view &&
        VIEWS.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === view}
            onClick={() => onView(name)}
            className={clsx(
              "mx-2 -mb-px self-stretch border-b-2 text-sm font-medium -outline-offset-2",
              name === view ? "border-accent" : "text-muted hover:text-ink border-transparent",
            )}
          >
            {name}
          </button>
        ))}
      <span className="flex-1" />
      {[undo, ...(view ? tripActions : [])].map(({ label, ...action }) => (
        <Button key={label} variant="quiet" size="small" title={label} className="min-h-9" {...action}>
          <span className="@max-[38rem]:sr-only">{label}</span>
        </Button>
      ))}
    </div>
  );
}

import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import type { Trip } from "@/lib/trip/trip";
import type { BriefDraft } from "./draft";

export type SectionProps = {
  draft: BriefDraft;
  trip: Trip | undefined;
  /** With a trip or a booking to go by, the origin and dates may be left to the planner. */
  fromNothing: boolean;
  change: (fields: BriefDraft) => void;
  /** A field's label and hint, marked where the planner had to assume its value. */
  labelled: (field: keyof BriefDraft, label: string) => { label: ReactNode; hint?: string };
};

export const PAIR = "grid grid-cols-2 items-start gap-3";

export function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="grid gap-3 border-t py-5">
      <h3 className="font-display text-lg font-semibold">{title}</h3>
      {children}
    </div>
  );
}

/** Fields that few trips need. It starts open where any of them is in use. */
export function More({ title, used, children }: { title: string; used: unknown[]; children: ReactNode }) {
  const inUse = used.flat().some((value) => value !== undefined);
  return (
    <details
      ref={(element) => {
        if (element && inUse) element.open = true;
      }}
      className="open:*:first:*:rotate-180"
    >
      <summary className="text-muted hover:text-ink flex min-h-7 w-fit list-none items-center gap-1 rounded text-[0.8125rem] font-medium [&::-webkit-details-marker]:hidden">
        {title}
        <ChevronDown aria-hidden className="size-3.5" />
      </summary>
      <div className="mt-2 grid gap-3">{children}</div>
    </details>
  );
}

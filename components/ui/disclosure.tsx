import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";

export function Disclosure({ summary, children }: { summary: ReactNode; children: ReactNode }) {
  return (
    <details className="group/disclosure text-muted text-[0.8125rem]">
      <summary className="hover:text-ink flex min-h-6 w-fit max-w-full list-none items-center gap-1.5 rounded">
        <ChevronRight
          aria-hidden
          className="size-3.5 shrink-0 transition-transform group-open/disclosure:rotate-90"
        />
        {summary}
      </summary>
      <div className="ms-1.5 mt-1 border-s ps-3.5 wrap-anywhere">{children}</div>
    </details>
  );
}

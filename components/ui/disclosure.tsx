import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";

type Props = { summary: ReactNode; open?: boolean; flush?: boolean; children: ReactNode };

export function Disclosure({ summary, open, flush, children }: Props) {
  return (
    <details open={open} className="group/disclosure">
      <summary className="text-muted hover:text-ink flex min-h-6 w-fit max-w-full list-none items-center gap-1.5 rounded text-[0.8125rem]">
        <ChevronRight
          aria-hidden
          className="size-3.5 shrink-0 transition-transform group-open/disclosure:rotate-90"
        />
        {summary}
      </summary>
      <div
        className={clsx(
          "mt-1 wrap-anywhere",
          flush ? "pb-2" : "text-muted ms-1.5 border-s ps-3.5 text-[0.8125rem]",
        )}
      >
        {children}
      </div>
    </details>
  );
}

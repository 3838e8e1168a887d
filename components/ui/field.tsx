import { clsx } from "clsx";
import type { ReactNode } from "react";

type Props = { label: ReactNode; hint?: ReactNode; error?: string; className?: string; children: ReactNode };

/** Labels the one control inside it. */
export function Field({ label, hint, error, className, children }: Props) {
  return (
    <div className={clsx("min-w-0", className)}>
      <label className="grid gap-1">
        <span className="flex items-center gap-1.5 text-[0.8125rem] font-medium">{label}</span>
        {children}
      </label>
      {hint && <p className="text-muted mt-1 text-xs">{hint}</p>}
      <p aria-live="polite" className="text-danger text-[0.8125rem] not-empty:mt-1">
        {error}
      </p>
    </div>
  );
}

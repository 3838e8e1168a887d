import type { ReactNode } from "react";

type Props = { title: string; about: string; error?: string; children: ReactNode };

export function Section({ title, about, error, children }: Props) {
  return (
    <section className="bg-surface shadow-card rounded-xl border p-4 text-sm sm:p-6">
      <h2 className="font-display text-xl font-semibold">{title}</h2>
      <p className="text-muted mt-1 leading-relaxed text-pretty">{about}</p>
      <div className="mt-4 space-y-4">{children}</div>
      <p aria-live="polite" className="text-danger not-empty:mt-3">
        {error}
      </p>
    </section>
  );
}

import type { ReactNode } from "react";

type Props = { title: string; about?: ReactNode; action?: ReactNode; children?: ReactNode };

export function Part({ title, about, action, children }: Props) {
  return (
    <section aria-label={title} className="grid gap-2 py-5 text-sm">
      <div className="flex min-h-8 items-center justify-between gap-3">
        <h2 className="font-display text-lg font-semibold">{title}</h2>
        {action}
      </div>
      {about && <p className="text-muted text-[0.8125rem]">{about}</p>}
      {children}
    </section>
  );
}
